#include "proof-text.h"

#include "proof-paint.h"

/* Where directions are mixed, the corners of the view do not quite bound what is in it. */
constexpr int CHARACTERS_BESIDE_VIEW = 40;

/* Pango takes an opacity of zero to mean that none was given. */
constexpr float UNSEEN = 0.001F;

struct _GwProofText {
    GtkTextView parent_instance;
    GwProofer *proofer;
    GwProofFont *font; /* that the text is laid out with, which lags while it is out of sight */
    GtkTextTag *whole, *hidden;
    int size;
    int height; /* that it last asked for */
    guint resize_source;
};

G_DEFINE_FINAL_TYPE(GwProofText, gw_proof_text, GTK_TYPE_TEXT_VIEW)

static guint paint_signal, picked_signal;

static GtkTextBuffer *get_buffer(GwProofText *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
}

/* The buffer's own cursor positions cost a pass over the whole line for each letter. */
bool gw_proof_text_is_within_letter(const GtkTextIter *iter)
{
    gunichar character = gtk_text_iter_get_char(iter);
    return character != 0 && g_unichar_iszerowidth(character) && !gtk_text_iter_starts_line(iter);
}

static void visit_letters(GtkTextIter start, const GtkTextIter *limit, GwLetterFunc visit,
                          gpointer data)
{
    g_autoptr(GString) letter = g_string_new(nullptr);
    for (GtkTextIter end = start; gtk_text_iter_compare(&start, limit) < 0; start = end) {
        g_string_truncate(letter, 0);
        do
            g_string_append_unichar(letter, gtk_text_iter_get_char(&end));
        while (gtk_text_iter_forward_char(&end) && gw_proof_text_is_within_letter(&end));
        visit(&start, letter->str, data);
    }
}

void gw_proof_text_visit_shown(GwProofText *self, GwLetterFunc visit, gpointer data)
{
    GdkRectangle view;
    gtk_text_view_get_visible_rect(GTK_TEXT_VIEW(self), &view);
    int first = G_MAXINT, last = 0;
    GtkTextIter start, end;
    for (int corner = 0; corner < 4; corner++) {
        gtk_text_view_get_iter_at_location(GTK_TEXT_VIEW(self), &start,
                                           view.x + corner % 2 * view.width,
                                           view.y + corner / 2 * view.height);
        first = MIN(first, gtk_text_iter_get_offset(&start));
        last = MAX(last, gtk_text_iter_get_offset(&start));
    }
    gtk_text_buffer_get_iter_at_offset(get_buffer(self), &start,
                                       MAX(first - CHARACTERS_BESIDE_VIEW, 0));
    gtk_text_buffer_get_iter_at_offset(get_buffer(self), &end, last + CHARACTERS_BESIDE_VIEW);
    while (gw_proof_text_is_within_letter(&start))
        gtk_text_iter_backward_char(&start);
    visit_letters(start, &end, visit, data);
}

graphene_rect_t gw_proof_text_locate(GwProofText *self, const GtkTextIter *start)
{
    GdkRectangle box;
    gtk_text_view_get_iter_location(GTK_TEXT_VIEW(self), start, &box);
    graphene_rect_t rect; /* this also mends the negative width of right-to-left letters */
    return *graphene_rect_init(&rect, (float) box.x, (float) box.y, (float) box.width,
                               (float) box.height);
}

gunichar gw_proof_text_get_letter(const GtkTextIter *iter)
{
    gunichar letter = gtk_text_iter_get_char(iter), composed = 0;
    GtkTextIter next = *iter;
    while (gtk_text_iter_forward_char(&next) &&
           g_unichar_compose(letter, gtk_text_iter_get_char(&next), &composed))
        letter = composed;
    return letter;
}

/* Left to itself, the view may do so as it is painted, when it is too late to move a scroll bar. */
static void lay_out_before_painting(GwProofText *self)
{
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

typedef struct {
    GwProofText *self;
    GArray *runs; /* offsets, at which letters start and stop being absent by turns */
} Absences;

static void note_absence(const GtkTextIter *start, const char *letter, gpointer data)
{
    Absences *absences = data;
    bool is_absent = gw_proof_font_get_state(absences->self->font, letter) != GW_LETTER_PRESENT;
    int offset = gtk_text_iter_get_offset(start);
    if (is_absent != (absences->runs->len % 2 == 1))
        g_array_append_val(absences->runs, offset);
}

/* Pango's own boxes keep the places of absent letters, unseen. Tagging the whole text again is also
 * what makes the view forget its layout. */
static void tag_text(GwProofText *self)
{
    if (self->font == nullptr || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    GtkTextBuffer *buffer = get_buffer(self);
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_text_buffer_remove_all_tags(buffer, &start, &end);
    gtk_text_buffer_apply_tag(buffer, self->whole, &start, &end);
    lay_out_before_painting(self);

    g_autoptr(GArray) runs = g_array_new(false, false, sizeof(int));
    visit_letters(start, &end, note_absence, &(Absences){self, runs});
    for (guint i = 0; i < runs->len; i += 2) {
        gtk_text_buffer_get_iter_at_offset(buffer, &start, g_array_index(runs, int, i));
        gtk_text_buffer_get_iter_at_offset(
            buffer, &end, i + 1 < runs->len ? g_array_index(runs, int, i + 1) : -1);
        gtk_text_buffer_apply_tag(buffer, self->hidden, &start, &end);
    }
}

static void install_font(GwProofText *self)
{
    if (self->font == nullptr)
        return;
    gw_proof_font_install(self->font, gtk_text_view_get_ltr_context(GTK_TEXT_VIEW(self)));
    gw_proof_font_install(self->font, gtk_text_view_get_rtl_context(GTK_TEXT_VIEW(self)));
}

static void take_font(GwProofText *self)
{
    if (self->proofer == nullptr || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    GwProofFont *font = gw_proofer_get_font(self->proofer);
    gtk_widget_set_opacity(GTK_WIDGET(self), font != nullptr);
    if (font == nullptr)
        return;
    gw_proof_font_ref(font);
    g_clear_pointer(&self->font, gw_proof_font_unref);
    self->font = font;
    install_font(self);
    tag_text(self);
}

void gw_proof_text_follow(GwProofText *self, GwProofer *proofer)
{
    self->proofer = g_object_ref(proofer);
    g_signal_connect_object(proofer, "changed", G_CALLBACK(take_font), self, G_CONNECT_SWAPPED);
    take_font(self);
}

void gw_proof_text_set_size(GwProofText *self, int size)
{
    if (size == self->size)
        return;
    g_autofree char *old_class = g_strdup_printf("size-%d", self->size);
    g_autofree char *new_class = g_strdup_printf("size-%d", size);
    gtk_widget_remove_css_class(GTK_WIDGET(self), old_class);
    gtk_widget_add_css_class(GTK_WIDGET(self), new_class);
    self->size = size;
}

int gw_proof_text_get_size(GwProofText *self)
{
    return self->size;
}

static void pick(GwProofText *self, const GtkTextIter *iter)
{
    gunichar letter = gw_proof_text_get_letter(iter);
    if (self->font != nullptr && gw_proof_font_has(self->font, letter))
        g_signal_emit(self, picked_signal, 0, letter);
}

static void on_pressed(GwProofText *self, int, double x, double y)
{
    GtkTextView *view = GTK_TEXT_VIEW(self);
    int text_x = 0, text_y = 0;
    GtkTextIter iter;
    gtk_text_view_window_to_buffer_coords(view, GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y, &text_x,
                                          &text_y);
    if (gtk_text_view_get_iter_at_position(view, &iter, nullptr, text_x, text_y))
        pick(self, &iter);
}

static void on_caret_moved(GwProofText *self)
{
    GtkTextIter start, end;
    if (!gtk_text_buffer_get_selection_bounds(get_buffer(self), &start, &end))
        return;
    gtk_text_iter_backward_cursor_position(&end);
    if (gtk_text_iter_equal(&start, &end))
        pick(self, &start);
}

typedef struct {
    GwProofText *self;
    GtkSnapshot *snapshot;
} Painting;

static void paint_if_absent(const GtkTextIter *start, const char *letter, gpointer data)
{
    const Painting *painting = data;
    GwProofText *self = painting->self;
    GwLetterState state = gw_proof_font_get_state(self->font, letter);
    if (state >= GW_LETTER_AWAITED)
        gw_paint_absent(GTK_WIDGET(self), painting->snapshot, gw_proof_text_locate(self, start),
                        (float) self->size, gw_proof_text_get_letter(start),
                        state == GW_LETTER_MISSING);
}

static void gw_proof_text_snapshot_layer(GtkTextView *view, GtkTextViewLayer layer,
                                         GtkSnapshot *snapshot)
{
    GwProofText *self = GW_PROOF_TEXT(view);
    if (layer != GTK_TEXT_VIEW_LAYER_ABOVE_TEXT || self->font == nullptr)
        return;
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(get_buffer(self), &start);
    if (gtk_text_iter_forward_to_tag_toggle(&start, self->hidden))
        gw_proof_text_visit_shown(self, paint_if_absent, &(Painting){self, snapshot});
    g_signal_emit(self, paint_signal, 0, snapshot);
}

/* For either of these, the view makes new Pango contexts, which have the system's fonts. */
static void gw_proof_text_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    GTK_WIDGET_CLASS(gw_proof_text_parent_class)->css_changed(widget, change);
    install_font(GW_PROOF_TEXT(widget));
    lay_out_before_painting(GW_PROOF_TEXT(widget));
}

static void gw_proof_text_system_setting_changed(GtkWidget *widget, GtkSystemSetting setting)
{
    GTK_WIDGET_CLASS(gw_proof_text_parent_class)->system_setting_changed(widget, setting);
    install_font(GW_PROOF_TEXT(widget));
}

static int measure_height(GtkWidget *widget)
{
    int minimum = 0, natural = 0, baseline = -1;
    GTK_WIDGET_CLASS(gw_proof_text_parent_class)
        ->measure(widget, GTK_ORIENTATION_VERTICAL, -1, &minimum, &natural, &baseline, &baseline);
    return natural;
}

/* Long text scrolls or wraps, and never widens the window. */
static void gw_proof_text_measure(GtkWidget *widget, GtkOrientation orientation, int, int *minimum,
                                  int *natural, int *, int *)
{
    GwProofText *self = GW_PROOF_TEXT(widget);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = self->height = measure_height(widget);
}

static gboolean ask_for_height(gpointer data)
{
    GW_PROOF_TEXT(data)->resize_source = 0;
    gtk_widget_queue_resize(data);
    return G_SOURCE_REMOVE;
}

/* The view may lay its text out only now, when it is too late to ask for another height. */
static void gw_proof_text_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GwProofText *self = GW_PROOF_TEXT(widget);
    GTK_WIDGET_CLASS(gw_proof_text_parent_class)->size_allocate(widget, width, height, baseline);
    if (measure_height(widget) != self->height && self->resize_source == 0)
        self->resize_source = g_idle_add(ask_for_height, self);
}

static void gw_proof_text_dispose(GObject *object)
{
    GwProofText *self = GW_PROOF_TEXT(object);
    g_clear_handle_id(&self->resize_source, g_source_remove);
    g_clear_object(&self->proofer);
    g_clear_pointer(&self->font, gw_proof_font_unref);
    G_OBJECT_CLASS(gw_proof_text_parent_class)->dispose(object);
}

static void gw_proof_text_class_init(GwProofTextClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gw_proof_text_dispose;
    GTK_WIDGET_CLASS(class)->css_changed = gw_proof_text_css_changed;
    GTK_WIDGET_CLASS(class)->system_setting_changed = gw_proof_text_system_setting_changed;
    GTK_WIDGET_CLASS(class)->size_allocate = gw_proof_text_size_allocate;
    GTK_WIDGET_CLASS(class)->measure = gw_proof_text_measure;
    GTK_TEXT_VIEW_CLASS(class)->snapshot_layer = gw_proof_text_snapshot_layer;
    paint_signal = g_signal_new("paint", GW_TYPE_PROOF_TEXT, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                nullptr, G_TYPE_NONE, 1, GTK_TYPE_SNAPSHOT);
    picked_signal = g_signal_new("picked", GW_TYPE_PROOF_TEXT, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void gw_proof_text_init(GwProofText *self)
{
    GtkTextBuffer *buffer = get_buffer(self);
    /* Only a tag that could change their size has lines measured again. */
    self->whole =
        gtk_text_buffer_create_tag(buffer, nullptr, "scale", 1.0, "fallback", false, nullptr);
    self->hidden = gtk_text_buffer_create_tag(buffer, nullptr, "foreground-rgba",
                                              &(GdkRGBA){.alpha = UNSEEN}, nullptr);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(tag_text), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(take_font), nullptr);
    g_signal_connect_after(self, "move-cursor", G_CALLBACK(on_caret_moved), nullptr);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_css_class(GTK_WIDGET(self), "proof-text");
    gtk_text_view_set_accepts_tab(GTK_TEXT_VIEW(self), false);
    gtk_text_view_set_input_hints(GTK_TEXT_VIEW(self),
                                  GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI);
}
