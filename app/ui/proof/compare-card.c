#include "compare-card.h"

#include "proof-editing.h"
#include "proof-paint.h"
#include "retouch.h"
#include "set-title.h"

#include <glib/gi18n.h>

constexpr int TEXT_SIZE = 40;
constexpr int MAX_NAMED_SOURCES = 4;

struct _GwCompareCard {
    GtkBox parent_instance;
    GtkLabel *title, *facts;
    GwProofText *text;
    GtkWidget *shown_label, *use;
    GtkButton *take;
    GwTrial *trial;
    GwProofer *proofer;
    gint64 id;
    GwGlyphSet *set; /* once it is loaded; the set on show is never loaded again */
};

G_DEFINE_FINAL_TYPE(GwCompareCard, gw_compare_card, GTK_TYPE_BOX)

typedef struct {
    gint64 id;
    gunichar character;
    GwGlyphSet *set;
} Errand;

static GwDesk *get_desk(GwCompareCard *self)
{
    return gw_trial_get_desk(self->trial);
}

[[gnu::format(printf, 2, 3)]]
static void add_fact(GString *facts, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *fact = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(facts, facts->len > 0 ? "\n%s" : "%s", g_strdelimit(fact, "\r\n", ' '));
}

static void add_sources(GString *facts, const GPtrArray *sources)
{
    g_autoptr(GString) names = g_string_new(nullptr);
    for (guint i = 0; i < sources->len && i <= MAX_NAMED_SOURCES; i++)
        g_string_append_printf(names, i > 0 ? ", %s" : "%s",
                               i < MAX_NAMED_SOURCES ? ((GwSource *) sources->pdata[i])->name
                                                     : "…");
    if (sources->len > 0)
        add_fact(facts, ngettext("%u reference: %s", "%u references: %s", sources->len),
                 sources->len, names->str);
}

static void describe(GwCompareCard *self, const GwGlyphSet *set)
{
    g_autoptr(GString) facts = g_string_new(nullptr);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(set->created);
    g_autofree char *date = time != nullptr ? g_date_time_format(time, "%x %R") : g_strdup("");
    /* Translators: %s is a date and time. */
    add_fact(facts, set->is_complete ? _("%s · seed %u") : _("%s · seed %u · unfinished"), date,
             set->seed);
    if (set->candidate != nullptr && *set->candidate->brief.keywords != '\0')
        add_fact(facts, _("Keywords: %s"), set->candidate->brief.keywords);
    if (set->candidate != nullptr && *set->candidate->brief.avoided != '\0')
        add_fact(facts, _("Avoided: %s"), set->candidate->brief.avoided);
    add_sources(facts, set->sources);
    gtk_label_set_text(self->facts, facts->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->facts), facts->str);
}

/* With the selected character, to find out whether the set has it. */
static void order_font(GwCompareCard *self)
{
    if (self->set == nullptr || self->set->glyphs->len == 0)
        return;
    GString *spare = g_string_new(nullptr);
    gunichar selected = gw_desk_get_selected(get_desk(self));
    if (selected != 0)
        g_string_append_unichar(spare, selected);
    gw_proofer_order(self->proofer, (GwProofOrder){gw_glyph_set_copy(self->set),
                                                   g_strdup(gw_trial_get_text(self->trial)),
                                                   g_string_free(spare, false)});
}

static void offer_glyph(GwCompareCard *self)
{
    const GwProofFont *font = gw_proofer_get_font(self->proofer);
    gunichar selected = gw_desk_get_selected(get_desk(self));
    bool can_take =
        font != nullptr && g_unichar_isgraph(selected) && gw_proof_font_has(font, selected);
    char letter[8] = {};
    g_unichar_to_utf8(selected, letter);
    /* Translators: %s is one letter. */
    g_autofree char *label = g_strdup_printf(_("Take “%s”"), letter);
    gtk_button_set_label(self->take, can_take ? label : _("Take Glyph"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->take), can_take);
    gtk_widget_queue_draw(GTK_WIDGET(self->text));
}

static void on_selected(GwCompareCard *self)
{
    order_font(self);
    offer_glyph(self);
}

static bool load_set(GwWork *work, gpointer data, GError **error)
{
    Errand *errand = data;
    errand->set = gw_project_load_set(work->project, errand->id, error);
    return errand->set != nullptr;
}

static void on_loaded(gpointer owner, gpointer data, const GError *)
{
    GwCompareCard *self = owner;
    self->set = g_steal_pointer(&((Errand *) data)->set);
    if (self->set != nullptr)
        describe(self, self->set);
    order_font(self);
}

static void free_errand(gpointer data)
{
    g_clear_pointer(&((Errand *) data)->set, gw_glyph_set_free);
    g_free(data);
}

static bool borrow_glyph(GwWork *work, gpointer data, GError **error)
{
    const Errand *errand = data;
    return gw_retouch_borrow(work->project, work->set, errand->set, errand->character, error);
}

static void take_glyph(GwCompareCard *self)
{
    Errand errand = {self->id, gw_desk_get_selected(get_desk(self)), gw_glyph_set_copy(self->set)};
    gw_desk_run(get_desk(self), &(GwTask){.run = borrow_glyph,
                                          .data = g_memdup2(&errand, sizeof errand),
                                          .free_data = free_errand,
                                          .undo_name = _("Take Glyph"),
                                          .character = errand.character});
}

static void use_set(GwCompareCard *self)
{
    gw_desk_show_set(get_desk(self), self->id);
}

typedef struct {
    GwCompareCard *self;
    GtkSnapshot *snapshot;
} Painting;

static void mark_if_selected(const GtkTextIter *start, const char *, gpointer data)
{
    const Painting *painting = data;
    GwProofText *text = painting->self->text;
    gunichar character = gw_proof_text_get_letter(start);
    if (character == gw_desk_get_selected(get_desk(painting->self)) && g_unichar_isgraph(character))
        gw_paint_highlight(GTK_WIDGET(text), painting->snapshot, gw_proof_text_locate(text, start));
}

static void paint(GwCompareCard *self, GtkSnapshot *snapshot)
{
    gw_proof_text_visit_shown(self->text, mark_if_selected, &(Painting){self, snapshot});
}

static void describe_shown(GwCompareCard *self)
{
    const GwGlyphSet *set = gw_desk_get_set(get_desk(self));
    if (set != nullptr && set->id == self->id)
        describe(self, set);
}

static void follow_shown_set(GwCompareCard *self)
{
    self->proofer = g_object_ref(gw_trial_get_proofer(self->trial));
    describe_shown(self);
    g_signal_connect_object(get_desk(self), "notify::drawing", G_CALLBACK(describe_shown), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_css_class(GTK_WIDGET(self), "shown");
}

static void follow_other_set(GwCompareCard *self)
{
    self->proofer = gw_proofer_new();
    g_signal_connect_object(self->trial, "text-changed", G_CALLBACK(order_font), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->proofer, "changed", G_CALLBACK(offer_glyph), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->proofer, "failed", G_CALLBACK(gw_desk_toast), get_desk(self),
                            G_CONNECT_SWAPPED);
    gw_desk_run(get_desk(self), &(GwTask){.run = load_set,
                                          .done = on_loaded,
                                          .owner = self,
                                          .data = g_memdup2(&(Errand){self->id}, sizeof(Errand)),
                                          .free_data = free_errand});
}

GtkWidget *gw_compare_card_new(GwTrial *trial, const GwGlyphSet *listed)
{
    GwCompareCard *self = g_object_new(GW_TYPE_COMPARE_CARD, nullptr);
    self->trial = g_object_ref(trial);
    self->id = listed->id;
    bool is_shown = listed->id == gw_desk_get_set(get_desk(self))->id;
    if (is_shown)
        follow_shown_set(self);
    else
        follow_other_set(self);
    gtk_widget_set_visible(self->shown_label, is_shown);
    gtk_widget_set_visible(self->use, !is_shown);
    gtk_widget_set_visible(GTK_WIDGET(self->take), !is_shown);
    g_autofree char *title = gw_set_dup_title(listed);
    gtk_label_set_text(self->title, title);
    gw_proof_text_follow(self->text, self->proofer);
    gw_proof_text_edit(self->text, trial, GW_PART_WHOLE);
    g_signal_connect_object(get_desk(self), "notify::selected", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
    offer_glyph(self);
    return GTK_WIDGET(self);
}

static void gw_compare_card_finalize(GObject *object)
{
    GwCompareCard *self = GW_COMPARE_CARD(object);
    g_clear_pointer(&self->set, gw_glyph_set_free);
    g_object_unref(self->proofer);
    g_object_unref(self->trial);
    G_OBJECT_CLASS(gw_compare_card_parent_class)->finalize(object);
}

static void gw_compare_card_class_init(GwCompareCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_compare_card_finalize;
    g_type_ensure(GW_TYPE_PROOF_TEXT);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/compare-card.ui");
    gtk_widget_class_bind_template_child(widget, GwCompareCard, title);
    gtk_widget_class_bind_template_child(widget, GwCompareCard, facts);
    gtk_widget_class_bind_template_child(widget, GwCompareCard, text);
    gtk_widget_class_bind_template_child(widget, GwCompareCard, shown_label);
    gtk_widget_class_bind_template_child(widget, GwCompareCard, use);
    gtk_widget_class_bind_template_child(widget, GwCompareCard, take);
    gtk_widget_class_bind_template_callback(widget, paint);
    gtk_widget_class_bind_template_callback(widget, take_glyph);
    gtk_widget_class_bind_template_callback(widget, use_set);
}

static void gw_compare_card_init(GwCompareCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_proof_text_set_size(self->text, TEXT_SIZE);
}
