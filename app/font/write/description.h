/* What follows from a font's info and metrics, worked out once so that all formats agree. */
#pragma once

#include "font.h"

#define GW_VENDOR_ID "GLYW"

/* "Regular", "Bold", "Oblique" or "Bold Oblique". Fonts hold these untranslated. */
const char *gw_font_style_get_name(GwFontStyle style);

/* The name by which menus with Bold and Italic buttons link a style: it says "Italic". */
const char *gw_font_style_get_linking_name(GwFontStyle style);

typedef struct {
    const char *style_name;                    /* says "Italic" only of a true one */
    char *full_name, *unique_name, *version;   /* "Version 1.002" */
    char *postscript_family, *postscript_name; /* ASCII, and distinct where the families are */
    int major_version, minor_version;          /* the minor one in thousandths */
    double italic_angle;                       /* in degrees, anticlockwise */
    int caret_rise, caret_run;
    int line_thickness, underline_position, strikeout_position;
    GwPoint script_size, subscript_offset, superscript_offset;
    int selection; /* OS/2's bits for style */
    bool is_fixed_pitch;
    guint8 panose[10];
    guint32 unicode_ranges[4], code_pages;
    int n_zone_edges, zone_edges[6]; /* PostScript's BlueValues */
} GwDescription;

GwDescription *gw_description_new(const GwFont *font);
void gw_description_free(GwDescription *description);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwDescription, gw_description_free)
