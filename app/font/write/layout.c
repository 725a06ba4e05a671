#include "layout.h"

#include "glyph-order.h"
#include "layout-kern.h"
#include "marks.h"
#include "sfnt.h"

/* Keeps a subtable's offsets within 16 bits, even beside every mark in Unicode. */
constexpr int MAX_SEATS = 4000;

enum {
    BASE_GLYPH = 1,
    MARK_GLYPH = 3,
};

enum {
    MARK_TO_BASE = 4,
    MARK_TO_MARK = 6,
    POSITIONING_EXTENSION = 9,
};

enum {
    SINGLE_SUBSTITUTION = 1,
    CHAINED_CONTEXT = 6,
    SUBSTITUTION_EXTENSION = 7,
};

static int attachment_class(GwAnchorKind kind)
{
    return (int) kind + 1;
}

/* The flags of a lookup that passes over marks of other kinds. */
static int only_marks_of(GwAnchorKind kind)
{
    return attachment_class(kind) << 8;
}

static GByteArray *gdef_table(const GwFont *font)
{
    g_autoptr(GArray) roles = g_array_new(false, false, sizeof(GwGlyphValue));
    g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(GwGlyphValue));
    for (guint id = 1; id < gw_font_count_glyphs(font); id++) {
        const GwGlyph *glyph = gw_font_get_glyph(font, id);
        GwGlyphValue role = {id, gw_glyph_is_mark(glyph) ? MARK_GLYPH : BASE_GLYPH};
        g_array_append_val(roles, role);
        for (GwAnchorKind kind = 0; kind < GW_N_ANCHORS; kind++)
            if (gw_glyph_attaches_to(glyph, kind))
                g_array_append_val(kinds, ((GwGlyphValue){id, attachment_class(kind)}));
    }
    GByteArray *table = gw_table_new(1, 0, 0, 0, 0, 0);
    gw_put_linked(table, 4, gw_class_table_new(roles));
    if (kinds->len > 0)
        gw_put_linked(table, 10, gw_class_table_new(kinds));
    return table;
}

static GByteArray *anchor_table(GwAnchor anchor)
{
    return gw_table_new(1, (int) anchor.at.x, (int) anchor.at.y);
}

static GByteArray *attachment_subtable(const GwFont *font, GwAnchorKind kind, const GArray *marks,
                                       const guint *seats, guint n_seats)
{
    GByteArray *mark_array = gw_table_new((int) marks->len);
    gw_put_zeros(mark_array, 2 * marks->len);
    for (guint i = 0; i < marks->len; i++) {
        const GwGlyph *mark = gw_font_get_glyph(font, g_array_index(marks, guint, i));
        gw_put_linked(mark_array, 4 + 4 * i, anchor_table(mark->anchors[kind]));
    }
    GByteArray *seat_array = gw_table_new((int) n_seats);
    gw_put_zeros(seat_array, n_seats);
    for (guint i = 0; i < n_seats; i++)
        gw_put_linked(seat_array, 2 + 2 * i,
                      anchor_table(gw_glyph_get_seat(gw_font_get_glyph(font, seats[i]), kind)));

    GByteArray *table = gw_table_new(1, 0, 0, 1 /* class of marks */, 0, 0);
    gw_put_linked(table, 2, gw_coverage_new((const guint *) marks->data, marks->len));
    gw_put_linked(table, 4, gw_coverage_new(seats, n_seats));
    gw_put_linked(table, 8, mark_array);
    gw_put_linked(table, 10, seat_array);
    return table;
}

/* Attaches the marks of @kind to letters, or else to one another. */
static void add_attachment(GArray *lookups, const GwFont *font, GwAnchorKind kind, bool to_marks)
{
    g_autoptr(GArray) marks = gw_font_list_marks(font, kind);
    g_autoptr(GArray) seats = g_array_new(false, false, sizeof(guint));
    for (guint id = 1; marks->len > 0 && id < gw_font_count_glyphs(font); id++) {
        const GwGlyph *glyph = gw_font_get_glyph(font, id);
        if (gw_glyph_is_mark(glyph) == to_marks && gw_glyph_get_seat(glyph, kind).is_set)
            g_array_append_val(seats, id);
    }
    GwLookup lookup = to_marks ? (GwLookup){"mkmk", MARK_TO_MARK, only_marks_of(kind)}
                               : (GwLookup){"mark", MARK_TO_BASE};
    for (guint start = 0; start < seats->len; start += MAX_SEATS)
        gw_lookups_add(lookups, lookup,
                       attachment_subtable(font, kind, marks, &g_array_index(seats, guint, start),
                                           MIN(seats->len - start, MAX_SEATS)));
}

/* Lookup 0 finds a dotted letter before a top mark, and has lookup 1 replace it. */
static void add_dot_removal(GArray *lookups, const GwFont *font)
{
    GwDotlessForms forms = gw_font_find_dotless_forms(font);
    if (forms.count == 0)
        return;
    g_autoptr(GArray) marks = gw_font_list_marks(font, GW_ANCHOR_TOP);
    GByteArray *context = gw_table_new(3, 0 /* before */, 1, 0 /* input */, 1, 0 /* after */, 1,
                                       0 /* at the input */, 1 /* this lookup */);
    gw_put_linked(context, 6, gw_coverage_new(forms.dotted, forms.count));
    gw_put_linked(context, 10, gw_coverage_new((const guint *) marks->data, marks->len));
    gw_lookups_add(lookups, (GwLookup){"ccmp", CHAINED_CONTEXT, only_marks_of(GW_ANCHOR_TOP)},
                   context);

    GByteArray *replacement = gw_table_new(2, 0, (int) forms.count);
    for (guint i = 0; i < forms.count; i++)
        gw_put16(replacement, (int) forms.dotless[i]);
    gw_put_linked(replacement, 2, gw_coverage_new(forms.dotted, forms.count));
    gw_lookups_add(lookups, (GwLookup){nullptr, SINGLE_SUBSTITUTION}, replacement);
}

bool gw_layout_build(const GwFont *font, GwLayoutTables *tables, GError **error)
{
    g_autoptr(GArray) positions = gw_lookups_new(), substitutions = gw_lookups_new();
    if (!gw_lookups_add_kerning(positions, font, error))
        return false;
    for (int to_marks = false; to_marks <= true; to_marks++)
        for (GwAnchorKind kind = 0; kind < GW_N_ANCHORS; kind++)
            add_attachment(positions, font, kind, to_marks);
    add_dot_removal(substitutions, font);

    g_auto(GStrv) scripts = gw_font_list_scripts(font);
    *tables = (GwLayoutTables){gdef_table(font),
                               gw_lookups_to_table(positions, scripts, POSITIONING_EXTENSION),
                               gw_lookups_to_table(substitutions, scripts, SUBSTITUTION_EXTENSION)};
    return true;
}
