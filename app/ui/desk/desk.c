#include "desk-private.h"

#include "settings.h"

constexpr int MAX_SAMPLE_LENGTH = 2000;
constexpr int SAMPLE_PAUSE_MS = 400;

G_DEFINE_FINAL_TYPE(GwDesk, gw_desk, G_TYPE_OBJECT)

enum {
    PROP_SELECTED = 1,
    PROP_DRAWING
};

GwDesk *gw_desk_new()
{
    return g_object_new(GW_TYPE_DESK, nullptr);
}

const GwGlyphSet *gw_desk_get_set(GwDesk *self)
{
    return self->view->edited;
}

const GwGlyphSet *gw_desk_get_stored_set(GwDesk *self)
{
    return self->view->stored;
}

const GwAdjuster *gw_desk_get_adjuster(GwDesk *self)
{
    return self->view->adjuster;
}

GwGlyph *gw_desk_get_glyph(GwDesk *self, gunichar character)
{
    const GwGlyphSet *set = gw_desk_get_set(self);
    return set != nullptr ? gw_glyph_array_search(set->glyphs, character) : nullptr;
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
    g_object_notify(G_OBJECT(self), "selected");
}

void gw_desk_reveal(GwDesk *self, gunichar character)
{
    gw_desk_select(self, character);
    g_signal_emit_by_name(self, "reveal", character);
}

void gw_desk_inspect(GwDesk *self, gunichar character)
{
    gw_desk_reveal(self, character);
    g_signal_emit_by_name(self, "inspect");
}

GtkEntryBuffer *gw_desk_get_sample(GwDesk *self)
{
    return self->sample;
}

bool gw_desk_is_drawing(GwDesk *self)
{
    return self->is_drawing;
}

void gw_desk_wish_for(GwDesk *self, const gunichar *characters, guint count)
{
    if (self->worker != nullptr)
        gw_worker_wish_for(self->worker, characters, count);
}

void gw_desk_add_characters(GwDesk *self, const char *text)
{
    if (self->view->stored != nullptr)
        gw_worker_add_characters(self->worker, self->view->stored->id, text);
}

void gw_desk_toast(GwDesk *self, const char *text)
{
    gw_desk_toast_with_button(self, text, nullptr, nullptr);
}

void gw_desk_toast_with_button(GwDesk *self, const char *text, const char *label,
                               const char *action)
{
    g_signal_emit_by_name(self, "toast", text, label, action);
}

void gw_desk_tell_problem(GwDesk *self, const char *text)
{
    g_signal_emit_by_name(self, "problem", text);
}

void gw_desk_run(GwDesk *self, const GwTask *task)
{
    if (self->worker != nullptr)
        gw_worker_run(self->worker, self->view->stored != nullptr ? self->view->stored->id : 0,
                      task);
    else if (task->free_data != nullptr)
        task->free_data(task->data);
}

static bool store_sample(GwWork *work, gpointer text, GError **error)
{
    return gw_project_put_setting(work->project, GW_SAMPLE_SETTING, text, error);
}

void gw_desk_store_sample(GwDesk *self)
{
    if (self->sample_timer == 0)
        return;
    g_clear_handle_id(&self->sample_timer, g_source_remove);
    gw_desk_run(self,
                &(GwTask){store_sample, .data = g_strdup(gtk_entry_buffer_get_text(self->sample)),
                          .free_data = g_free});
}

static void on_sample_changed(GwDesk *self)
{
    g_clear_handle_id(&self->sample_timer, g_source_remove);
    self->sample_timer =
        g_timeout_add_once(SAMPLE_PAUSE_MS, (GSourceOnceFunc) gw_desk_store_sample, self);
}

void gw_desk_close(GwDesk *self)
{
    gw_desk_store_sample(self);
    g_clear_pointer(&self->worker, gw_worker_free);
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
    gw_desk_store_sample(self);
    gw_worker_open(self->worker, file, false);
}

void gw_desk_draw(GwDesk *self, const char *characters)
{
    if (*characters != '\0')
        gw_desk_add_characters(self, characters);
    else if (self->view->stored != nullptr)
        gw_worker_finish_set(self->worker, self->view->stored->id);
}

void gw_desk_cancel(GwDesk *self)
{
    gw_worker_cancel(self->worker);
}

bool gw_desk_is_idle(GwDesk *self)
{
    return gw_worker_is_idle(self->worker);
}

static void gw_desk_get_property(GObject *object, guint id, GValue *value, GParamSpec *)
{
    if (id == PROP_SELECTED)
        g_value_set_uint(value, GW_DESK(object)->selected);
    else
        g_value_set_boolean(value, GW_DESK(object)->is_drawing);
}

static void gw_desk_finalize(GObject *object)
{
    GwDesk *self = GW_DESK(object);
    g_clear_handle_id(&self->sample_timer, g_source_remove);
    g_clear_pointer(&self->worker, gw_worker_free);
    gw_view_free(self->view);
    g_ptr_array_unref(self->sets);
    g_object_unref(self->sample);
    G_OBJECT_CLASS(gw_desk_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint n_parameters, GType type)
{
    g_signal_newv(name, GW_TYPE_DESK, G_SIGNAL_RUN_LAST, nullptr, nullptr, nullptr, nullptr,
                  G_TYPE_NONE, n_parameters, (GType[]){type, type, type});
}

static void gw_desk_class_init(GwDeskClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->get_property = gw_desk_get_property;
    object->finalize = gw_desk_finalize;
    add_signal("set-changed", 0, G_TYPE_NONE);
    add_signal("glyphs-changed", 1, G_TYPE_ARRAY);
    add_signal("edits-changed", 0, G_TYPE_NONE);
    add_signal("sets-changed", 0, G_TYPE_NONE);
    add_signal("reveal", 1, G_TYPE_UINT);
    add_signal("inspect", 0, G_TYPE_NONE);
    add_signal("toast", 3, G_TYPE_STRING);
    add_signal("problem", 1, G_TYPE_STRING);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(
        object, PROP_SELECTED,
        g_param_spec_uint("selected", nullptr, nullptr, 0, G_MAXUINT, 0, flags));
    g_object_class_install_property(
        object, PROP_DRAWING, g_param_spec_boolean("drawing", nullptr, nullptr, false, flags));
}

static void gw_desk_init(GwDesk *self)
{
    self->worker = gw_worker_new(gw_desk_hear, self);
    self->view = g_new0(GwView, 1);
    self->sets = g_ptr_array_new();
    self->sample = gtk_entry_buffer_new(nullptr, 0);
    gtk_entry_buffer_set_max_length(self->sample, MAX_SAMPLE_LENGTH);
    g_signal_connect_object(self->sample, "notify::text", G_CALLBACK(on_sample_changed), self,
                            G_CONNECT_SWAPPED);
}
