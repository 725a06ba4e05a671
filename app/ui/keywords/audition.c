#include "audition.h"

#include "candidate-row.h"

#include <glib/gi18n.h>

#define DEFAULT_SAMPLE "Hamburgefonstiv"

/* Each candidate must draw every character of it. */
constexpr int MAX_SAMPLE_LENGTH = 60;

struct _GwAudition {
    GtkBox parent_instance;
    GtkLabel *heading;
    GtkEntry *sample;
    GtkListBox *rows;
    GtkLabel *placeholder;
    GtkOrientable *top_row;
    bool is_narrow;
    GwGlyphSet *references;
};

G_DEFINE_FINAL_TYPE(GwAudition, gw_audition, GTK_TYPE_BOX)

static GwCandidateRow *get_row(GwAudition *self, guint index)
{
    return GW_CANDIDATE_ROW(gtk_list_box_get_row_at_index(self->rows, (int) index));
}

void gw_audition_set_buffer(GwAudition *self, GtkEntryBuffer *buffer)
{
    gtk_entry_set_buffer(self->sample, buffer);
}

char *gw_audition_dup_sample(GwAudition *self)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->sample));
    glong length = g_utf8_strlen(typed, (gssize) strcspn(typed, "\n"));
    g_autofree char *start = g_utf8_substring(typed, 0, MIN(length, MAX_SAMPLE_LENGTH));
    return g_utf8_normalize(length > 0 ? start : DEFAULT_SAMPLE, -1, G_NORMALIZE_NFC);
}

void gw_audition_set_narrow(GwAudition *self, bool is_narrow)
{
    self->is_narrow = is_narrow;
    gtk_orientable_set_orientation(self->top_row, is_narrow ? GTK_ORIENTATION_VERTICAL
                                                            : GTK_ORIENTATION_HORIZONTAL);
    for (guint i = 0; get_row(self, i) != nullptr; i++)
        gw_candidate_row_set_narrow(get_row(self, i), is_narrow);
}

static void on_sample_changed(GwAudition *self)
{
    g_autofree char *sample = gw_audition_dup_sample(self);
    for (guint i = 0; get_row(self, i) != nullptr; i++)
        gw_candidate_row_show_text(get_row(self, i), sample, nullptr);
}

static void on_row_activated(GtkWidget *rows, GtkListBoxRow *row)
{
    gtk_widget_activate_action(rows, "win.pick", "u", gtk_list_box_row_get_index(row));
}

static void remove_rows_from(GwAudition *self, guint first)
{
    while (get_row(self, first) != nullptr)
        gtk_list_box_remove(self->rows, GTK_WIDGET(get_row(self, first)));
}

void gw_audition_begin(GwAudition *self, GwGlyphSet *references)
{
    remove_rows_from(self, 0);
    g_clear_pointer(&self->references, gw_glyph_set_free);
    gtk_label_set_text(self->heading, _("Candidates"));
    gtk_label_set_text(
        self->placeholder,
        references != nullptr
            ? _("No candidate was finished")
            : _("Describe the font in a few words, and press Enter to see six candidates"));
    if (references == nullptr)
        return;
    self->references = references;
    guint own = references->glyphs->len;
    g_autofree char *matching =
        g_strdup_printf(g_dngettext(nullptr, "Candidates to Match Your %u Glyph",
                                    "Candidates to Match Your %u Glyphs", own),
                        own);
    if (own > 0)
        gtk_label_set_text(self->heading, matching);
    for (guint i = 0; i < GW_N_CHOICES; i++)
        gtk_list_box_append(self->rows, GTK_WIDGET(gw_candidate_row_new(i)));
    gw_audition_set_narrow(self, self->is_narrow);
}

const GwGlyphSet *gw_audition_get_references(GwAudition *self)
{
    return self->references;
}

void gw_audition_show_news(GwAudition *self, const GwNews *news)
{
    GwCandidateRow *row = get_row(self, news->index);
    g_autofree char *sample = gw_audition_dup_sample(self);
    if (row == nullptr)
        return;
    if (news->kind == GW_NEWS_GLIMPSE)
        gw_candidate_row_show_glimpse(row, news->items);
    else if (news->kind == GW_NEWS_CANDIDATE)
        gw_candidate_row_set_candidate(row, news->candidate);
    else
        gw_candidate_row_show_text(row, sample, news->items);
}

void gw_audition_end(GwAudition *self)
{
    guint drawn = 0;
    while (gw_audition_get_candidate(self, drawn) != nullptr)
        drawn++;
    remove_rows_from(self, drawn);
}

GwCandidate *gw_audition_get_candidate(GwAudition *self, guint index)
{
    GwCandidateRow *row = get_row(self, index);
    return row != nullptr ? gw_candidate_row_get_candidate(row) : nullptr;
}

static void gw_audition_finalize(GObject *object)
{
    g_clear_pointer(&GW_AUDITION(object)->references, gw_glyph_set_free);
    G_OBJECT_CLASS(gw_audition_parent_class)->finalize(object);
}

static void gw_audition_class_init(GwAuditionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_audition_finalize;
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/audition.ui");
    gtk_widget_class_bind_template_child(widget, GwAudition, heading);
    gtk_widget_class_bind_template_child(widget, GwAudition, sample);
    gtk_widget_class_bind_template_child(widget, GwAudition, rows);
    gtk_widget_class_bind_template_child(widget, GwAudition, placeholder);
    gtk_widget_class_bind_template_child(widget, GwAudition, top_row);
    gtk_widget_class_bind_template_callback(widget, on_sample_changed);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void gw_audition_init(GwAudition *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_placeholder_text(self->sample, DEFAULT_SAMPLE);
}
