#include "desk-project.h"

struct _GwDesk {
    GObject parent_instance;
    GwWorker *worker;
    GwListener listener;
    gpointer listener_data;
    GwGlyphSet *set;
    GPtrArray *sets;
    GtkEntryBuffer *sample;
    gunichar selected;
    gboolean is_drawing;
};

G_DEFINE_FINAL_TYPE(GwDesk, gw_desk, G_TYPE_OBJECT)

enum {
    SET_CHANGED,
    GLYPHS_CHANGED,
    EDITS_CHANGED,
    SETS_CHANGED,
    REVEAL,
    INSPECT,
    TOAST,
    N_SIGNALS
};
enum {
    PROP_SELECTED = 1,
    PROP_DRAWING,
    N_PROPERTIES
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPERTIES];

static void merge_glyphs(GwDesk *self, const GPtrArray *glyphs)
{
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(gunichar));
    g_autoptr(GPtrArray) added = gw_glyph_array_new();
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i], *old = gw_desk_get_glyph(self, glyph->character);
        if (old != NULL)
            g_ptr_array_remove(self->set->glyphs, old);
        g_ptr_array_add(added, gw_glyph_ref(glyph));
        g_array_append_val(changed, glyph->character);
    }
    gw_glyph_array_extend(self->set->glyphs, added);
    gw_glyph_array_sort(self->set->glyphs);
    g_signal_emit(self, signals[GLYPHS_CHANGED], 0, changed);
}

static void take_set(GwDesk *self, GwGlyphSet *set, gboolean is_same)
{
    g_clear_pointer(&self->set, gw_glyph_set_free);
    self->set = set;
    if (set != NULL)
        gw_glyph_array_sort(set->glyphs);
    if (!is_same || set == NULL) {
        g_signal_emit(self, signals[SET_CHANGED], 0);
        return;
    }
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(gunichar));
    for (guint i = 0; i < set->glyphs->len; i++)
        g_array_append_val(changed, ((GwGlyph *) set->glyphs->pdata[i])->character);
    g_signal_emit(self, signals[GLYPHS_CHANGED], 0, changed);
    g_signal_emit(self, signals[EDITS_CHANGED], 0);
}

static void on_news(GwNews *news, gpointer data)
{
    GwDesk *self = data;
    if (news->kind == GW_NEWS_SET)
        take_set(self, g_steal_pointer(&news->set), news->index);
    if (news->kind == GW_NEWS_GLYPHS && self->set != NULL)
        merge_glyphs(self, news->items);
    if (news->kind == GW_NEWS_SETS) {
        g_ptr_array_unref(self->sets);
        self->sets = g_ptr_array_ref(news->items);
        g_signal_emit(self, signals[SETS_CHANGED], 0);
    }
    if (news->kind == GW_NEWS_DEVICE || news->kind == GW_NEWS_REQUEST_DONE) {
        self->is_drawing = news->kind == GW_NEWS_DEVICE;
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DRAWING]);
    }
    if (self->listener != NULL)
        self->listener(news, self->listener_data);
}

GwDesk *gw_desk_new(void)
{
    return g_object_new(GW_TYPE_DESK, NULL);
}

const GwGlyphSet *gw_desk_get_set(GwDesk *self)
{
    return self->set;
}

GwGlyph *gw_desk_get_glyph(GwDesk *self, gunichar character)
{
    return self->set != NULL ? gw_glyph_array_search(self->set->glyphs, character) : NULL;
}

const GPtrArray *gw_desk_get_sets(GwDesk *self)
{
    return self->sets;
}

void gw_desk_show_set(GwDesk *self, gint64 id)
{
    gw_worker_show(self->worker, id);
}

gunichar gw_desk_get_selected(GwDesk *self)
{
    return self->selected;
}

void gw_desk_select(GwDesk *self, gunichar character)
{
    if (character == self->selected)
        return;
    self->selected = character;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SELECTED]);
}

void gw_desk_reveal(GwDesk *self, gunichar character)
{
    gw_desk_select(self, character);
    g_signal_emit(self, signals[REVEAL], 0, character);
}

void gw_desk_inspect(GwDesk *self, gunichar character)
{
    gw_desk_reveal(self, character);
    g_signal_emit(self, signals[INSPECT], 0);
}

GtkEntryBuffer *gw_desk_get_sample(GwDesk *self)
{
    return self->sample;
}

gboolean gw_desk_is_drawing(GwDesk *self)
{
    return self->is_drawing;
}

void gw_desk_wish_for(GwDesk *self, const gunichar *characters, guint count)
{
}

void gw_desk_toast(GwDesk *self, const char *text)
{
    g_signal_emit(self, signals[TOAST], 0, text);
}

void gw_desk_run(GwDesk *self, const GwTask *task)
{
    gw_worker_run(self->worker, self->set != NULL ? self->set->id : 0, task);
}

void gw_desk_listen(GwDesk *self, GwListener listener, gpointer data)
{
    self->listener = listener;
    self->listener_data = data;
}

GwWorker *gw_desk_get_worker(GwDesk *self)
{
    return self->worker;
}

void gw_desk_open(GwDesk *self, GFile *file)
{
    gw_worker_open(self->worker, file);
}

void gw_desk_draw(GwDesk *self, const char *characters)
{
    g_autofree char *all = g_strconcat(self->set->characters, characters, NULL);
    GwGlyphSet *set = gw_glyph_set_new(self->set->family, all, self->set->seed);
    gw_glyph_set_add_sources(set, self->set->sources);
    gw_worker_generate(self->worker, set, set->sources->len, 0);
}

void gw_desk_cancel(GwDesk *self)
{
    gw_worker_cancel(self->worker);
}

gboolean gw_desk_is_idle(GwDesk *self)
{
    return gw_worker_count_requests(self->worker) == 0;
}

static void gw_desk_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_SELECTED)
        g_value_set_uint(value, GW_DESK(object)->selected);
    else
        g_value_set_boolean(value, GW_DESK(object)->is_drawing);
}

static void gw_desk_finalize(GObject *object)
{
    GwDesk *self = GW_DESK(object);
    gw_worker_free(self->worker);
    g_clear_pointer(&self->set, gw_glyph_set_free);
    g_ptr_array_unref(self->sets);
    g_object_unref(self->sample);
    G_OBJECT_CLASS(gw_desk_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType parameter)
{
    return g_signal_new(name, GW_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        parameter != G_TYPE_NONE, parameter);
}

static void gw_desk_class_init(GwDeskClass *class)
{
    G_OBJECT_CLASS(class)->get_property = gw_desk_get_property;
    G_OBJECT_CLASS(class)->finalize = gw_desk_finalize;
    signals[SET_CHANGED] = add_signal("set-changed", G_TYPE_NONE);
    signals[GLYPHS_CHANGED] = add_signal("glyphs-changed", G_TYPE_ARRAY);
    signals[EDITS_CHANGED] = add_signal("edits-changed", G_TYPE_NONE);
    signals[SETS_CHANGED] = add_signal("sets-changed", G_TYPE_NONE);
    signals[REVEAL] = add_signal("reveal", G_TYPE_UINT);
    signals[INSPECT] = add_signal("inspect", G_TYPE_NONE);
    signals[TOAST] = add_signal("toast", G_TYPE_STRING);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_SELECTED] = g_param_spec_uint("selected", NULL, NULL, 0, G_MAXUINT, 0, flags);
    properties[PROP_DRAWING] = g_param_spec_boolean("drawing", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPERTIES, properties);
}

static void gw_desk_init(GwDesk *self)
{
    self->worker = gw_worker_new(on_news, self);
    self->sets = g_ptr_array_new();
    self->sample = gtk_entry_buffer_new(NULL, 0);
    gtk_entry_buffer_set_max_length(self->sample, 200);
}
