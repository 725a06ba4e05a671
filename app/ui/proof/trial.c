#include "charset.h"
#include "ready-texts.h"
#include "trial-private.h"

G_DEFINE_FINAL_TYPE(GwTrial, gw_trial, G_TYPE_OBJECT)

#define DESK_KEY "gw-trial"

const char *gw_trial_get_text(GwTrial *self)
{
    const char *sample = gtk_entry_buffer_get_text(gw_desk_get_sample(self->desk));
    return *sample != '\0' ? sample : self->default_text;
}

/* So that typing shows at once. A drag needs the quickest font instead. */
static char *list_spare(GwTrial *self)
{
    GString *spare = g_string_new(self->preedit);
    if (self->tried == nullptr)
        gw_charset_append("ascii", spare);
    return g_string_free(spare, false);
}

static gboolean order_font(gpointer data)
{
    GwTrial *self = data;
    self->order_source = 0;
    const GwGlyphSet *stored = gw_desk_get_stored_set(self->desk);
    if (stored == nullptr || stored->glyphs->len == 0) {
        gw_proofer_clear(self->proofer);
        return G_SOURCE_REMOVE;
    }
    GwGlyphSet *set = gw_glyph_set_copy(stored);
    if (self->tried != nullptr) {
        set->edits->adjustment = self->tried->adjustment;
        g_array_set_size(set->edits->pairs, 0);
        g_array_append_vals(set->edits->pairs, self->tried->pairs->data, self->tried->pairs->len);
    }
    gw_proofer_order(self->proofer,
                     (GwProofOrder){set, g_strdup(gw_trial_get_text(self)), list_spare(self),
                                    self->style, gw_desk_is_drawing(self->desk)});
    return G_SOURCE_REMOVE;
}

static void queue_order(GwTrial *self)
{
    if (self->order_source == 0)
        self->order_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, order_font, self, nullptr);
}

static void tell_changed(GwTrial *self)
{
    g_signal_emit_by_name(self, "changed");
}

void gw_trial_show_edits(GwTrial *self)
{
    queue_order(self);
    tell_changed(self);
}

static void show_text(GwTrial *self)
{
    queue_order(self);
    g_signal_emit_by_name(self, "text-changed");
}

static void on_set_changed(GwTrial *self)
{
    const GwGlyphSet *set = gw_desk_get_set(self->desk);
    gint64 id = set != nullptr ? set->id : 0;
    if (id != self->set_id)
        gw_trial_abandon_step(self);
    self->set_id = id;
    g_free(self->default_text);
    self->default_text = set != nullptr ? gw_ready_text_new(set, GW_TEXT_LINE) : g_strdup("");
    show_text(self);
    tell_changed(self);
}

/* Thousands of hanzi may be drawn in a row, and no other glyph is made of them. */
static void on_glyphs_changed(GwTrial *self, const GArray *characters)
{
    bool matters = gw_proofer_get_font(self->proofer) == nullptr;
    for (guint i = 0; !matters && i < characters->len; i++) {
        gunichar character = g_array_index(characters, gunichar, i);
        matters = !gw_character_is_full_width(character) ||
                  g_utf8_strchr(gw_trial_get_text(self), -1, character) != nullptr;
    }
    if (matters)
        queue_order(self);
}

static void follow(GwTrial *self, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

GwTrial *gw_trial_for_desk(GwDesk *desk)
{
    GwTrial *self = g_object_get_data(G_OBJECT(desk), DESK_KEY);
    if (self != nullptr)
        return g_object_ref(self);
    self = g_object_new(GW_TYPE_TRIAL, nullptr);
    self->desk = g_object_ref(desk);
    g_object_set_data(G_OBJECT(desk), DESK_KEY, self);
    follow(self, desk, "set-changed", G_CALLBACK(on_set_changed));
    follow(self, desk, "glyphs-changed", G_CALLBACK(on_glyphs_changed));
    follow(self, desk, "edits-changed", G_CALLBACK(gw_trial_show_edits));
    follow(self, desk, "notify::drawing", G_CALLBACK(queue_order));
    follow(self, gw_desk_get_sample(desk), "notify::text", G_CALLBACK(show_text));
    follow(self, self->proofer, "changed", G_CALLBACK(tell_changed));
    g_signal_connect_object(self->proofer, "failed", G_CALLBACK(gw_desk_toast), desk,
                            G_CONNECT_SWAPPED);
    on_set_changed(self);
    return self;
}

GwDesk *gw_trial_get_desk(GwTrial *self)
{
    return self->desk;
}

GwProofer *gw_trial_get_proofer(GwTrial *self)
{
    return self->proofer;
}

void gw_trial_set_style(GwTrial *self, GwFontStyle style)
{
    if (self->style != style)
        queue_order(self);
    self->style = style;
}

void gw_trial_set_preedit(GwTrial *self, const char *preedit)
{
    g_free(self->preedit);
    self->preedit = g_strdup(preedit);
    queue_order(self);
}

static void gw_trial_finalize(GObject *object)
{
    GwTrial *self = GW_TRIAL(object);
    gw_trial_abandon_step(self);
    g_clear_handle_id(&self->order_source, g_source_remove);
    gw_proofer_clear(self->proofer);
    g_object_unref(self->proofer);
    g_free(self->default_text);
    g_free(self->preedit);
    g_object_set_data(G_OBJECT(self->desk), DESK_KEY, nullptr);
    g_object_unref(self->desk);
    G_OBJECT_CLASS(gw_trial_parent_class)->finalize(object);
}

static void gw_trial_class_init(GwTrialClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_trial_finalize;
    const char *signals[] = {"text-changed", "changed", "kerned"};
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], GW_TYPE_TRIAL, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                     G_TYPE_NONE, 0);
}

static void gw_trial_init(GwTrial *self)
{
    self->proofer = gw_proofer_new();
}
