/* What proofs draw over their text, in the colours and the font of @widget's theme. */
#pragma once

#include <gtk/gtk.h>

/* A box in the @place of a letter that is missing, or only awaited, in text of @size pixels. */
void gw_paint_absent(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t place, float size,
                     gunichar character, bool is_missing);

void gw_paint_highlight(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t place);

/* A kerning handle that shows @value, in the accent colour if it @is_edited. */
void gw_paint_handle(GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t place, int value,
                     bool is_edited);

/* A new string with a true minus sign, or a plus. */
char *gw_format_signed(int value);
