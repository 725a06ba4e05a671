#pragma once

#include "filter.h"
#include "glyph-actions.h"
#include "glyph-grid.h"
#include "query.h"
#include "sheet.h"

struct _GwSheet {
    GtkBox parent_instance;
    GtkEditable *search;
    GwFilter *filter;
    GtkStack *pages;
    GwGrid *grid;
    AdwStatusPage *nothing;
    GtkWidget *missing_bar, *doubt_bar, *add_all;
    GtkLabel *missing_label, *doubt_label;
    GtkPopover *menu;

    GwDesk *desk;
    GwGlyphActions *actions;
    GwListing *all; /* every character that the set has or asks for */
    GwQuery *query;
    char *missing; /* what the query seeks and the set lacks */
};

/* sheet.c: has the grid show what the query and the filter let through. */
void gw_sheet_refilter(GwSheet *self);

/* sheet-search.c */
void gw_sheet_init_search(GwSheet *self);
void gw_sheet_find_missing(GwSheet *self);
void gw_sheet_show_results(GwSheet *self);
void gw_sheet_show_all(GwSheet *self);

/* sheet-actions.c */
void gw_sheet_install_actions(GtkWidgetClass *class);
void gw_sheet_init_actions(GwSheet *self);
