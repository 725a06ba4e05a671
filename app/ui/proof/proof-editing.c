#include "proof-editing.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int PARAGRAPH_LENGTH = 600;

typedef struct {
    GtkTextView *view;
    GwTrial *trial;
    GwTextPart part;
    bool is_showing; /* the change to the buffer is ours */
    bool is_typing;  /* the change to the sample is ours */
} Editor;

static GtkEntryBuffer *get_sample(const Editor *editor)
{
    return gw_desk_get_sample(gw_trial_get_desk(editor->trial));
}

static char *read_buffer(GtkTextBuffer *buffer)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    return gtk_text_iter_get_slice(&start, &end);
}

static char *fill_paragraph(const char *text)
{
    g_autoptr(GString) filled = g_string_new(nullptr);
    for (glong length = 0; length < PARAGRAPH_LENGTH; length += g_utf8_strlen(text, -1) + 1)
        g_string_append_printf(filled, "%s ", text);
    return g_strdelimit(g_utf8_substring(filled->str, 0, PARAGRAPH_LENGTH), "\n", ' ');
}

static char *cut_part(const char *text, GwTextPart part)
{
    if (part == GW_PART_PARAGRAPH)
        return fill_paragraph(text);
    return part == GW_PART_FIRST_LINE ? g_strndup(text, strcspn(text, "\n")) : g_strdup(text);
}

/* Someone who has cleared the text does not want the default back until they leave. */
static void show_text(Editor *editor)
{
    if (editor->is_typing || !gtk_widget_get_mapped(GTK_WIDGET(editor->view)))
        return;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(editor->view);
    g_autofree char *shown = read_buffer(buffer);
    g_autofree char *text = cut_part(gw_trial_get_text(editor->trial), editor->part);
    if (g_str_equal(shown, text))
        return;
    editor->is_showing = true;
    gtk_text_buffer_set_text(buffer, text, -1);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_place_cursor(buffer, &start);
    editor->is_showing = false;
}

/* The lines that the view leaves out. */
static const char *get_rest(const Editor *editor)
{
    const char *text = gw_trial_get_text(editor->trial);
    return editor->part == GW_PART_FIRST_LINE ? text + strcspn(text, "\n") : "";
}

static void on_changed(GtkTextBuffer *buffer, Editor *editor)
{
    if (editor->is_showing)
        return;
    g_autofree char *part = read_buffer(buffer);
    g_autofree char *text = g_strconcat(part, get_rest(editor), nullptr);
    editor->is_typing = true;
    gtk_entry_buffer_set_text(get_sample(editor), text, -1);
    editor->is_typing = false;
}

/* Appends as much of @text as @room allows, with one kind of line break and no other controls.
 * Returns false if that was not all. */
static bool append_tidily(GString *tidy, const char *text, int length, glong room,
                          gunichar line_break)
{
    for (const char *c = text; c < text + length; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        GUnicodeType type = g_unichar_type(character);
        if (character == '\r' && c + 1 < text + length && c[1] == '\n')
            continue;
        if (room-- <= 0)
            return false;
        if (character == '\n' || character == '\r' || type == G_UNICODE_LINE_SEPARATOR ||
            type == G_UNICODE_PARAGRAPH_SEPARATOR)
            character = line_break;
        else if (type == G_UNICODE_CONTROL)
            character = ' ';
        g_string_append_unichar(tidy, character);
    }
    return true;
}

static void on_insert(GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length,
                      Editor *editor)
{
    if (editor->is_showing)
        return;
    glong room = GW_MAX_PROOF_LENGTH - gtk_text_buffer_get_char_count(buffer) -
                 g_utf8_strlen(get_rest(editor), -1);
    bool is_line = editor->part == GW_PART_FIRST_LINE;
    bool is_enter = is_line && length == 1 && *text == '\n';
    g_autoptr(GString) tidy = g_string_new(nullptr);
    if (!is_enter && !append_tidily(tidy, text, length, room, is_line ? ' ' : '\n')) {
        g_autofree char *message =
            g_strdup_printf(ngettext("A proof holds at most %d character",
                                     "A proof holds at most %d characters", GW_MAX_PROOF_LENGTH),
                            GW_MAX_PROOF_LENGTH);
        gw_desk_toast(gw_trial_get_desk(editor->trial), message);
    }
    if (tidy->len == (gsize) length && memcmp(tidy->str, text, length) == 0)
        return;
    g_signal_stop_emission_by_name(buffer, "insert-text");
    gtk_text_buffer_insert(buffer, place, tidy->str, (int) tidy->len);
}

static void free_editor(gpointer data)
{
    Editor *editor = data;
    g_signal_handlers_disconnect_by_data(editor->trial, editor);
    g_object_unref(editor->trial);
    g_free(editor);
}

void gw_proof_text_edit(GwProofText *view, GwTrial *trial, GwTextPart part)
{
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){GTK_TEXT_VIEW(view), g_object_ref(trial), part};
    g_object_set_data_full(G_OBJECT(view), "gw-editor", editor, free_editor);
    gtk_text_view_set_editable(editor->view, part != GW_PART_PARAGRAPH);
    gtk_text_view_set_cursor_visible(editor->view, part != GW_PART_PARAGRAPH);
    gtk_text_view_set_wrap_mode(editor->view,
                                part == GW_PART_FIRST_LINE ? GTK_WRAP_NONE : GTK_WRAP_WORD_CHAR);

    GtkTextBuffer *buffer = gtk_text_view_get_buffer(editor->view);
    g_signal_connect(buffer, "insert-text", G_CALLBACK(on_insert), editor);
    g_signal_connect(buffer, "changed", G_CALLBACK(on_changed), editor);
    g_signal_connect_swapped(trial, "text-changed", G_CALLBACK(show_text), editor);
    g_signal_connect_object(view, "preedit-changed", G_CALLBACK(gw_trial_set_preedit), trial,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(view, "map", G_CALLBACK(show_text), editor);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(show_text), editor);
    gtk_widget_add_controller(GTK_WIDGET(view), focus);
    g_signal_connect_object(view, "picked", G_CALLBACK(gw_desk_reveal), gw_trial_get_desk(trial),
                            G_CONNECT_SWAPPED);
    show_text(editor);
}
