#include "review-dialog.h"

#include "box-editor.h"
#include "review-page.h"

#include <glib/gi18n.h>

/* After the last change, until the letters are found afresh and the work is kept. */
constexpr int PAUSE_MILLISECONDS = 350;

/* What is to happen once nothing remains to be found. */
typedef enum {
    INTENT_NONE,
    INTENT_ADD_IF_SOUND,
    INTENT_ADD_IF_COUNTED,
    INTENT_ADD
} Intent;

struct _GwReviewDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *title;
    GtkWidget *pictures;
    GtkFlowBox *tiles;
    GtkEditable *entry;
    GtkLabel *status;
    GtkSpinner *spinner;
    GwBoxEditor *editor;

    GPtrArray *pages;  /* GwReviewPage */
    GPtrArray *others; /* the GwSource that came along and need no review */
    guint index;       /* of the page on show */
    GwWorker *finder;  /* of its own, as the window's may be drawing */
    bool is_finding, is_showing_text;
    guint pause;
    Intent intent;
};

G_DEFINE_FINAL_TYPE(GwReviewDialog, gw_review_dialog, ADW_TYPE_WINDOW)

static guint edited_signal, accepted_signal;

static GwReviewPage *current_page(GwReviewDialog *self)
{
    return self->pages->pdata[self->index];
}

static void show_status(GwReviewDialog *self)
{
    GwReviewPage *page = current_page(self);
    g_autofree char *text = gw_draft_get_text(page->draft);
    self->is_showing_text = true;
    if (!g_str_equal(text, gtk_editable_get_text(self->entry)))
        gtk_editable_set_text(self->entry, text);
    self->is_showing_text = false;
    GwStanding standing = GW_STANDING_SOUND;
    g_autofree char *status = gw_review_page_describe(page, &standing);
    gtk_label_set_text(self->status, status);
    gtk_widget_set_css_classes(GTK_WIDGET(self->status), gw_standing_get_classes(standing));
    gw_review_page_update_tile(page);
}

static void report_edits(GwReviewDialog *self)
{
    g_autoptr(GPtrArray) edited = gw_source_array_new();
    for (guint i = 0; i < self->pages->len; i++) {
        GwReviewPage *page = self->pages->pdata[i];
        if (page->draft->past->len + page->draft->future->len == 0)
            continue;
        char *layout = gw_draft_to_string(page->draft);
        if (!g_str_equal(layout, page->kept))
            g_ptr_array_add(edited, gw_source_new_with_layout(page->source, layout));
        g_free(page->kept);
        page->kept = layout;
    }
    if (edited->len > 0)
        g_signal_emit(self, edited_signal, 0, edited);
}

static void hand_over(GwReviewDialog *self)
{
    g_autoptr(GPtrArray) left_out = gw_source_array_new();
    for (guint i = 0; i < self->pages->len; i++) {
        GwReviewPage *page = self->pages->pdata[i];
        gw_draft_confirm(page->draft, false);
        g_autofree char *layout = gw_draft_to_string(page->draft);
        g_ptr_array_add(gw_draft_tally(page->draft).labelled > 0 ? self->others : left_out,
                        gw_source_new_with_layout(page->source, layout));
    }
    g_signal_emit(self, accepted_signal, 0, self->others, left_out);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* One search at a time, so that none is made for a text that has since changed. */
static void find_next(GwReviewDialog *self)
{
    for (guint i = 0; !self->is_finding && i < self->pages->len; i++) {
        GwReviewPage *page = self->pages->pdata[i];
        const GwDraftState *now = &page->draft->now;
        self->is_finding = page->is_stale && now->typed != nullptr && !now->is_arranged;
        page->is_stale = false;
        if (self->is_finding)
            gw_worker_find_letters(self->finder, page->source, now->typed, page->preview_side, i);
    }
    gtk_spinner_set_spinning(self->spinner, self->is_finding);
}

/* The focus passes through the tile, which scrolls it into sight. */
static void turn_to(GwReviewDialog *self, guint index)
{
    GtkWidget *tile = ((GwReviewPage *) self->pages->pdata[index])->tile;
    gtk_flow_box_select_child(self->tiles, GTK_FLOW_BOX_CHILD(tile));
    gtk_widget_grab_focus(tile);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

/* The page that stands in the way of the intent, or -1. */
static int find_objection(GwReviewDialog *self)
{
    for (guint i = 0; self->intent != INTENT_ADD && i < self->pages->len; i++) {
        if (gw_draft_tally(((GwReviewPage *) self->pages->pdata[i])->draft).is_mismatched)
            return (int) i;
    }
    bool has_news =
        self->intent == INTENT_ADD_IF_SOUND && current_page(self)->draft->now.doubt != nullptr;
    return has_news ? (int) self->index : -1;
}

static void settle(GwReviewDialog *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    report_edits(self);
    find_next(self);
    if (self->is_finding || self->intent == INTENT_NONE)
        return;
    int objection = find_objection(self);
    if (objection < 0) {
        hand_over(self);
        return;
    }
    self->intent = INTENT_NONE;
    if (objection != (int) self->index)
        turn_to(self, objection);
    gtk_widget_error_bell(GTK_WIDGET(self));
}

static void on_pause(gpointer self)
{
    GW_REVIEW_DIALOG(self)->pause = 0;
    settle(self);
}

static void on_draft_changed(GwReviewDialog *self)
{
    self->intent = INTENT_NONE;
    show_status(self);
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add_once(PAUSE_MILLISECONDS, on_pause, self);
}

static void on_news(GwNews *news, gpointer data)
{
    GwReviewDialog *self = data;
    if (news->kind == GW_NEWS_ARRIVALS) {
        const GwArrival *found = news->items->pdata[0];
        GwReviewPage *page = self->pages->pdata[news->index];
        gw_draft_adopt(page->draft, found->review, found->source->text);
        gw_review_page_update_tile(page);
        gw_box_editor_show(self->editor, current_page(self)->draft);
        show_status(self);
    } else if (news->kind == GW_NEWS_REQUEST_DONE) {
        self->is_finding = false;
        if (self->pause == 0)
            settle(self);
    }
}

static void on_text_changed(GwReviewDialog *self)
{
    if (self->is_showing_text)
        return;
    GwReviewPage *page = current_page(self);
    page->is_stale = gw_draft_type(page->draft, gtk_editable_get_text(self->entry));
    gw_box_editor_show(self->editor, page->draft);
    on_draft_changed(self);
}

/* Selected, to be typed over. The selection is never empty meanwhile: under X11, giving up the
 * primary selection and claiming it again at once can lose it. */
static void offer_text(GwReviewDialog *self)
{
    g_autofree char *text = gw_draft_get_text(current_page(self)->draft);
    int old_length = gtk_entry_get_text_length(GTK_ENTRY(self->entry)), end = old_length;
    self->is_showing_text = true;
    gtk_editable_insert_text(self->entry, text, -1, &end);
    gtk_editable_select_region(self->entry, old_length, end);
    gtk_editable_delete_text(self->entry, 0, old_length);
    self->is_showing_text = false;
}

static void show_page(GwReviewDialog *self, guint index)
{
    self->index = index;
    GwReviewPage *page = current_page(self);
    g_autofree char *place =
        g_strdup_printf(_("%s, picture %u of %u"), page->source->name, index + 1, self->pages->len);
    adw_window_title_set_subtitle(self->title, self->pages->len > 1 ? place : page->source->name);
    gw_box_editor_show(self->editor, page->draft);
    offer_text(self);
    show_status(self);
}

static void on_tile_selected(GwReviewDialog *self)
{
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(self->tiles);
    if (selected != nullptr && self->finder != nullptr)
        show_page(self, gtk_flow_box_child_get_index(selected->data));
}

static void on_tile_activated(GwReviewDialog *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

/* A doubt stops it only if it is news: one that is already on show has been weighed. */
static void on_text_entered(GwReviewDialog *self)
{
    GwReviewPage *page = current_page(self);
    bool is_settled = !page->is_stale && !self->is_finding;
    if (is_settled && gw_draft_tally(page->draft).is_mismatched) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        return;
    }
    gw_draft_confirm(page->draft, false);
    gw_review_page_update_tile(page);
    if (self->index + 1 < self->pages->len)
        turn_to(self, self->index + 1);
    else
        self->intent = is_settled ? INTENT_ADD_IF_COUNTED : INTENT_ADD_IF_SOUND;
    settle(self);
}

static void on_turn(GtkWidget *widget, const char *, GVariant *step)
{
    GwReviewDialog *self = GW_REVIEW_DIALOG(widget);
    int index = (int) self->index + g_variant_get_int32(step);
    turn_to(self, CLAMP(index, 0, (int) self->pages->len - 1));
}

static void on_add(GtkWidget *widget, const char *, GVariant *)
{
    GW_REVIEW_DIALOG(widget)->intent = INTENT_ADD;
    settle(GW_REVIEW_DIALOG(widget));
}

static void fit_within_parent(GtkWindow *window)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(window));
    if (parent == nullptr || gtk_widget_get_width(parent) == 0)
        return;
    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    gtk_window_set_default_size(window, MIN(width, gtk_widget_get_width(parent)),
                                MIN(height, gtk_widget_get_height(parent)));
}

void gw_review_dialog_add(GwReviewDialog *self, const GPtrArray *arrivals)
{
    for (guint i = 0; i < arrivals->len; i++) {
        const GwArrival *arrival = arrivals->pdata[i];
        if (arrival->review == nullptr) {
            g_ptr_array_add(self->others, gw_source_ref(arrival->source));
            continue;
        }
        GwReviewPage *page = gw_review_page_new(arrival);
        g_ptr_array_add(self->pages, page);
        gtk_flow_box_append(self->tiles, page->tile);
    }
    gtk_widget_set_visible(self->pictures, self->pages->len > 1);
    show_page(self, self->index);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        fit_within_parent(GTK_WINDOW(self));
    gtk_window_present(GTK_WINDOW(self));
    turn_to(self, self->index);
}

static gboolean gw_review_dialog_close_request(GtkWindow *window)
{
    report_edits(GW_REVIEW_DIALOG(window));
    return GTK_WINDOW_CLASS(gw_review_dialog_parent_class)->close_request(window);
}

static void gw_review_dialog_dispose(GObject *object)
{
    g_clear_handle_id(&GW_REVIEW_DIALOG(object)->pause, g_source_remove);
    g_clear_pointer(&GW_REVIEW_DIALOG(object)->finder, gw_worker_free);
    G_OBJECT_CLASS(gw_review_dialog_parent_class)->dispose(object);
}

static void gw_review_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(GW_REVIEW_DIALOG(object)->pages);
    g_ptr_array_unref(GW_REVIEW_DIALOG(object)->others);
    G_OBJECT_CLASS(gw_review_dialog_parent_class)->finalize(object);
}

static void gw_review_dialog_class_init(GwReviewDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_review_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = gw_review_dialog_finalize;
    GTK_WINDOW_CLASS(class)->close_request = gw_review_dialog_close_request;
    edited_signal = g_signal_new("edited", GW_TYPE_REVIEW_DIALOG, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
    accepted_signal =
        g_signal_new("accepted", GW_TYPE_REVIEW_DIALOG, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                     nullptr, G_TYPE_NONE, 2, G_TYPE_PTR_ARRAY, G_TYPE_PTR_ARRAY);
    gtk_widget_class_install_action(widget, "review.add", nullptr, on_add);
    gtk_widget_class_install_action(widget, "review.turn", "i", on_turn);
    g_type_ensure(GW_TYPE_BOX_EDITOR);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/review-dialog.ui");
    gtk_widget_class_bind_template_child(widget, GwReviewDialog, title);
    gtk_widget_class_bind_template_child(widget, GwReviewDialog, pictures);
    gtk_widget_class_bind_template_child(widget, GwReviewDialog, tiles);
    gtk_widget_class_bind_template_child(widget, GwReviewDialog, entry);
    gtk_widget_class_bind_template_child(widget, GwReviewDialog, status);
    gtk_widget_class_bind_template_child(widget, GwReviewDialog, spinner);
    gtk_widget_class_bind_template_child(widget, GwReviewDialog, editor);
    gtk_widget_class_bind_template_callback(widget, on_draft_changed);
    gtk_widget_class_bind_template_callback(widget, on_text_changed);
    gtk_widget_class_bind_template_callback(widget, on_text_entered);
    gtk_widget_class_bind_template_callback(widget, on_tile_activated);
    gtk_widget_class_bind_template_callback(widget, on_tile_selected);
}

static void gw_review_dialog_init(GwReviewDialog *self)
{
    self->pages = g_ptr_array_new_with_free_func((GDestroyNotify) gw_review_page_free);
    self->others = gw_source_array_new();
    self->finder = gw_worker_new(on_news, self);
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_box_editor_share_shortcuts(self->editor, GTK_WINDOW(self));
}
