/* A row for a project or a glyph set: a few of its glyphs, its name and its date. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_SPECIMEN_ROW (gw_specimen_row_get_type())
G_DECLARE_FINAL_TYPE(GwSpecimenRow, gw_specimen_row, GW, SPECIMEN_ROW, GtkListBoxRow)

/* Plain text; @remark may be nullptr. @time is Unix time. */
GwSpecimenRow *gw_specimen_row_new(const char *title, const char *remark, gint64 time);

void gw_specimen_row_show(GwSpecimenRow *self, const GPtrArray *glyphs);

/* Takes @target, if it is floating. */
void gw_specimen_row_add_button(GwSpecimenRow *self, const char *icon, const char *tooltip,
                                const char *action, GVariant *target);

/* Two things that all lists of rows need: a flat button for one, and a way to start again. */
GtkWidget *gw_row_button_new(const char *icon, const char *tooltip, const char *action,
                             GVariant *target);
void gw_list_box_empty(GtkListBox *list);
