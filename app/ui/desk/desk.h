/* What the widgets of a window share: the glyph set on show, the selection, the sample text, and
 * the way to the worker thread. It belongs to the main thread, and needs no window.
 *
 * Signals:
 *   set-changed ()                 another set or none is on show, or it asks for other characters
 *   glyphs-changed (GArray *)      these gunichar got another glyph or edit, or lost theirs
 *   edits-changed ()               its names, credits, sliders or kerning pairs changed
 *   sets-changed ()                the project's list of sets changed
 *   reveal (guint)                 this character should be brought into view
 *   inspect ()                     the inspector should be brought into view
 *   toast (char *text, char *label, char *action)
 *   problem (char *)
 *   notify::selected, notify::drawing */
#pragma once

#include "glyph-set.h"
#include "task.h"

#include <gtk/gtk.h>

#define GW_TYPE_DESK (gw_desk_get_type())
G_DECLARE_FINAL_TYPE(GwDesk, gw_desk, GW, DESK, GObject)

/* Starts the worker, with no project. desk-project.h opens one. */
GwDesk *gw_desk_new();

/* The set on show or nullptr, with its edits in place and its composed letters among its glyphs,
 * which are sorted. It lasts until the main loop runs again. A glyph that has not changed stays the
 * same GwGlyph, so a reference to it makes a good key for a cache. */
const GwGlyphSet *gw_desk_get_set(GwDesk *self);

/* The same set as the project has it, with its edits beside its glyphs. */
const GwGlyphSet *gw_desk_get_stored_set(GwDesk *self);

/* Applies the sliders of that set to its glyphs, and lasts as long. */
const GwAdjuster *gw_desk_get_adjuster(GwDesk *self);

/* nullptr until it is drawn. */
GwGlyph *gw_desk_get_glyph(GwDesk *self, gunichar character);

/* Every GwGlyphSet of the project as gw_project_list_sets() gives them. Never nullptr. */
const GPtrArray *gw_desk_get_sets(GwDesk *self);
void gw_desk_show_set(GwDesk *self, gint64 id);

/* Zero is none. */
gunichar gw_desk_get_selected(GwDesk *self);
void gw_desk_select(GwDesk *self, gunichar character);

/* Each selects @character and emits "reveal"; the second emits "inspect" too. */
void gw_desk_reveal(GwDesk *self, gunichar character);
void gw_desk_inspect(GwDesk *self, gunichar character);

/* The designer's text, which may be empty or have several lines. The project keeps it. */
GtkEntryBuffer *gw_desk_get_sample(GwDesk *self);

/* Whether the missing glyphs of a set are being drawn. Tasks may be run all the same. */
bool gw_desk_is_drawing(GwDesk *self);

/* These are drawn next, in this order, in place of the last wish. */
void gw_desk_wish_for(GwDesk *self, const gunichar *characters, guint count);

/* The set on show asks for those of @text too, and they are drawn. */
void gw_desk_add_characters(GwDesk *self, const char *text);

/* Each takes plain text, not markup. @action is a detailed name, such as "win.redraw". */
void gw_desk_toast(GwDesk *self, const char *text);
void gw_desk_toast_with_button(GwDesk *self, const char *text, const char *label,
                               const char *action);
void gw_desk_tell_problem(GwDesk *self, const char *text);

/* Runs a copy of @task for the set now on show. Tasks run in the order given. */
void gw_desk_run(GwDesk *self, const GwTask *task);
