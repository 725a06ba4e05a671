/* From the sources that have arrived, through their review, to the references of the next set. */
#include "window-private.h"

#include <glib/gi18n.h>

static gboolean is_same_file(const GwSource *a, const GwSource *b)
{
    return g_str_equal(a->name, b->name) && g_bytes_equal(a->bytes, b->bytes);
}

static guint hash_file(const GwSource *source)
{
    return g_str_hash(source->name);
}

static GHashTable *index_files(const GPtrArray *sources)
{
    GHashTable *files = g_hash_table_new((GHashFunc) hash_file, (GEqualFunc) is_same_file);
    for (guint i = 0; i < sources->len; i++)
        g_hash_table_add(files, sources->pdata[i]);
    return files;
}

const GwGlyphSet *gw_window_get_references(GwWindow *self)
{
    const GwGlyphSet *auditioned = gw_audition_get_references(self->audition);
    return self->shows_candidates && auditioned != nullptr ? auditioned
                                                           : gw_desk_get_set(self->desk);
}

bool gw_window_has_new_references(GwWindow *self)
{
    return self->new_sources->len + self->withdrawn->len > 0;
}

void gw_window_hand_over_sources(GwWindow *self, GwGlyphSet *set)
{
    const GwGlyphSet *shown = gw_window_get_references(self);
    g_autoptr(GHashTable) replaced = index_files(self->new_sources);
    g_autoptr(GHashTable) withdrawn = index_files(self->withdrawn);
    for (guint i = 0; shown != nullptr && i < shown->sources->len; i++) {
        GwSource *source = shown->sources->pdata[i];
        if (!g_hash_table_contains(replaced, source) && !g_hash_table_contains(withdrawn, source))
            g_ptr_array_add(set->sources, gw_source_ref(source));
    }
    gw_glyph_set_add_sources(set, self->new_sources);
    g_ptr_array_set_size(self->new_sources, 0);
    g_ptr_array_set_size(self->withdrawn, 0);
}

static void on_edited(GwWindow *self, GPtrArray *sources)
{
    gw_worker_keep(self->worker, sources, false);
}

static void withdraw(GwWindow *self, const GPtrArray *sources)
{
    gw_worker_discard(self->worker, sources);
    const GwGlyphSet *shown = gw_window_get_references(self);
    g_autoptr(GHashTable) files = index_files(sources);
    for (guint i = 0; shown != nullptr && i < shown->sources->len; i++) {
        if (g_hash_table_contains(files, shown->sources->pdata[i]))
            g_ptr_array_add(self->withdrawn, gw_source_ref(shown->sources->pdata[i]));
    }
}

static void on_accepted(GwWindow *self, GPtrArray *sources, GPtrArray *left_out)
{
    gw_worker_keep(self->worker, sources, true);
    if (left_out->len > 0)
        withdraw(self, left_out);
    for (guint i = 0; i < sources->len; i++)
        g_ptr_array_add(self->new_sources, gw_source_ref(sources->pdata[i]));
}

static void on_review_closed(GwWindow *self)
{
    self->review = nullptr;
    gw_window_update(self);
}

static void start_review(GwWindow *self)
{
    self->review = g_object_new(GW_TYPE_REVIEW_DIALOG, "transient-for", self, nullptr);
    g_signal_connect_swapped(self->review, "edited", G_CALLBACK(on_edited), self);
    g_signal_connect_swapped(self->review, "accepted", G_CALLBACK(on_accepted), self);
    g_signal_connect_swapped(self->review, "unrealize", G_CALLBACK(on_review_closed), self);
}

void gw_window_show_arrivals(GwWindow *self, const GPtrArray *arrivals)
{
    for (guint i = 0; self->review == nullptr && i < arrivals->len; i++) {
        if (((GwArrival *) arrivals->pdata[i])->review != nullptr)
            start_review(self);
    }
    if (self->review != nullptr) {
        gw_review_dialog_add(self->review, arrivals);
        return;
    }
    for (guint i = 0; i < arrivals->len; i++)
        g_ptr_array_add(self->new_sources,
                        gw_source_ref(((GwArrival *) arrivals->pdata[i])->source));
}

void gw_window_end_review(GwWindow *self)
{
    if (self->review != nullptr)
        gtk_window_close(GTK_WINDOW(self->review));
}

void gw_window_show_waiting(GwWindow *self, const GPtrArray *names)
{
    self->has_waiting = names->len > 0;
    if (!self->has_waiting)
        return;
    guint more = names->len - 1;
    g_autofree char *text =
        more == 0
            ? g_strdup_printf(_("“%s” is kept, but is not in the font yet."),
                              (char *) names->pdata[0])
            : g_strdup_printf(
                  ngettext("“%s” and %u more file are kept, but are not in the font yet.",
                           "“%s” and %u more files are kept, but are not in the font yet.", more),
                  (char *) names->pdata[0], more);
    gtk_label_set_text(self->waiting_label, text);
}

/* Files also wait while they are on their way into a font, which needs no reminder. */
void gw_window_update_waiting(GwWindow *self)
{
    bool is_awaited =
        !gw_desk_is_idle(self->desk) && !gtk_revealer_get_reveal_child(self->waiting_row);
    bool is_on_its_way = self->is_busy || is_awaited || self->review != nullptr ||
                         self->shows_candidates || gw_window_has_new_references(self);
    bool offers = self->has_waiting && !is_on_its_way;
    gtk_revealer_set_reveal_child(self->waiting_row, offers);
    gw_window_enable(self, "resume", offers);
    gw_window_enable(self, "discard", offers);
}

bool gw_window_has_pictures(GwWindow *self)
{
    const GwGlyphSet *shown = gw_window_get_references(self);
    for (guint i = 0; shown != nullptr && i < shown->sources->len; i++) {
        if (gw_source_is_picture(shown->sources->pdata[i]))
            return true;
    }
    return false;
}

static void on_review_again(GSimpleAction *, GVariant *, gpointer self)
{
    const GwGlyphSet *shown = gw_window_get_references(self);
    gw_worker_review_again(GW_WINDOW(self)->worker, shown->sources);
}

static void on_resume(GSimpleAction *, GVariant *, gpointer self)
{
    gw_worker_resume(GW_WINDOW(self)->worker);
    /* Now, or a second press would bring every picture twice. */
    gtk_revealer_set_reveal_child(GW_WINDOW(self)->waiting_row, false);
    gw_window_update_waiting(self);
}

static void on_discard_answered(GtkWidget *self, GwAnswer answer)
{
    if (answer == GW_ANSWER_DESTRUCTIVE)
        gw_worker_discard(GW_WINDOW(self)->worker, nullptr);
}

static void on_discard(GSimpleAction *, GVariant *, gpointer self)
{
    gw_ask(self,
           &(GwQuestion){_("Discard the Kept Files?"),
                         _("The project’s copies and any unfinished review will be lost. Your "
                           "original files are not touched."),
                         nullptr, _("_Discard")},
           on_discard_answered);
}

void gw_window_init_review(GwWindow *self)
{
    static const GActionEntry actions[] = {
        {"review", on_review_again},
        {"resume", on_resume},
        {"discard", on_discard},
    };
    gw_window_add_actions(self, actions, G_N_ELEMENTS(actions));
    self->new_sources = gw_source_array_new();
    self->withdrawn = gw_source_array_new();
}
