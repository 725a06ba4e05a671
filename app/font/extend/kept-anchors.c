/* A font may have any number of classes of marks, and we have three. Only the difference between a
 * base's anchor and a mark's matters, so a class can join another by moving all its anchors alike,
 * as far as makes the two agree. */
#include "kept-anchors.h"

#include "marks.h"
#include "samples.h"
#include "table-reader.h"

#include <hb-ot.h>

constexpr int MARK_TO_BASE_LOOKUP = 4;
constexpr guint64 MAX_STEPS = (guint64) 1 << 26;
constexpr int MAX_CLASSES = 1024;

/* By GwAnchorKind: acute, dot below and ogonek, whose classes are kept as they are. */
static const gunichar leading_marks[GW_N_ANCHORS] = {0x301, 0x323, 0x328};

typedef struct {
    GwGlyph *glyph;
    GwPoint at;
} Attachment;

/* Marks that share their anchors on the bases. */
typedef struct {
    GArray *marks, *bases; /* Attachment */
    const GwGlyph *leader; /* its commonest mark */
} MarkClass;

static void clear_class(gpointer data)
{
    g_array_unref(((MarkClass *) data)->marks);
    g_array_unref(((MarkClass *) data)->bases);
}

/* Unicode lists each script's commoner marks first. */
static guint rank(const GwGlyph *mark)
{
    for (guint kind = 0; kind < GW_N_ANCHORS; kind++)
        if (mark->character == leading_marks[kind])
            return kind;
    return mark->character;
}

static int compare_classes(gconstpointer a, gconstpointer b)
{
    return (int) rank(((const MarkClass *) a)->leader) -
           (int) rank(((const MarkClass *) b)->leader);
}

static void attach(GArray *attachments, GwGlyph *glyph, GwTable anchor, const GwFace *face)
{
    GwPoint at = {(float) gw_table_i16(anchor, 2), (float) gw_table_i16(anchor, 4)};
    if (anchor.size > 0)
        g_array_append_vals(
            attachments, &(Attachment){glyph, gw_point_scale(at, GW_CAP_HEIGHT / face->cap_height)},
            1);
}

static MarkClass read_class(GwFace *face, GwTable subtable, gsize index, const GPtrArray *glyphs)
{
    MarkClass class = {g_array_new(false, false, sizeof(Attachment)),
                       g_array_new(false, false, sizeof(Attachment))};
    GwTable marks = gw_table_follow(subtable, 8), bases = gw_table_follow(subtable, 10);
    for (guint i = 0; i < glyphs->len; i++) {
        GwGlyph *glyph = glyphs->pdata[i];
        if (glyph->origin != GW_ORIGIN_FONT)
            continue;
        int found = gw_coverage_find(gw_table_follow(subtable, gw_glyph_is_mark(glyph) ? 2 : 4),
                                     FT_Get_Char_Index(face->ft, glyph->character));
        gsize place = (gsize) found;
        if (found < 0 || place >= gw_table_u16(gw_glyph_is_mark(glyph) ? marks : bases, 0))
            continue;
        if (!gw_glyph_is_mark(glyph)) {
            gsize record = place * gw_table_u16(subtable, 6) + index;
            attach(class.bases, glyph, gw_table_follow(bases, 2 + 2 * record), face);
        } else if (gw_table_u16(marks, 2 + 4 * place) == index) {
            attach(class.marks, glyph, gw_table_follow(marks, 4 + 4 * place), face);
            if (class.leader == nullptr || rank(glyph) < rank(class.leader))
                class.leader = glyph;
        }
    }
    return class;
}

/* Appends the classes in order of precedence: later lookups overrule earlier ones, while in one
 * lookup the first subtable decides. Returns false if there are too many to read. */
static bool read_classes(GwFace *face, const GPtrArray *glyphs, GArray *classes)
{
    static const hb_tag_t features[] = {HB_TAG('m', 'a', 'r', 'k'), HB_TAG('a', 'b', 'v', 'm'),
                                        HB_TAG('b', 'l', 'w', 'm'), HB_TAG_NONE};
    g_autoptr(hb_set_t) indices = hb_set_create();
    hb_ot_layout_collect_lookups(face->hb, HB_OT_TAG_GPOS, nullptr, nullptr, features, indices);
    g_autoptr(hb_blob_t) positions = hb_face_reference_table(face->hb, HB_OT_TAG_GPOS);
    guint64 count = 0;
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_previous(indices, &index);) {
        GwTable lookup = gw_lookup_get(gw_table_from_blob(positions), index);
        for (guint i = 0; i < gw_lookup_count_subtables(lookup); i++) {
            guint type = 0;
            GwTable subtable = gw_lookup_get_subtable(lookup, i, &type);
            for (guint c = 0; type == MARK_TO_BASE_LOOKUP && c < gw_table_u16(subtable, 6); c++) {
                count++;
                if (count > MAX_CLASSES || count * glyphs->len > MAX_STEPS)
                    return false;
                MarkClass class = read_class(face, subtable, c, glyphs);
                if (class.leader != nullptr && class.bases->len > 0)
                    g_array_append_val(classes, class);
                else
                    clear_class(&class);
            }
        }
    }
    return true;
}

static int find_anchor(const GwGlyph *mark)
{
    for (int kind = 0; kind < GW_N_ANCHORS; kind++)
        if (mark->anchors[kind].is_set)
            return kind;
    return -1;
}

/* Marks that go neither above nor below, such as the Hebrew dagesh, borrow the ogonek's anchor,
 * which their scripts have no other use for. */
static GwAnchorKind choose_kind(const GwGlyph *mark)
{
    if (find_anchor(mark) >= 0)
        return find_anchor(mark);
    if (rank(mark) < GW_N_ANCHORS)
        return rank(mark);
    GwBox box = gw_outline_bounds(mark->outline);
    if (gw_box_centre(box).y > 0.7f * GW_CAP_HEIGHT)
        return GW_ANCHOR_TOP;
    return gw_box_centre(box).y < 0 ? GW_ANCHOR_BOTTOM : GW_ANCHOR_OGONEK;
}

/* Sets @shift to how far most of the anchors that are set already lie from those of @attachments,
 * and returns whether any is set. */
static bool measure_shift(const GArray *attachments, GwAnchorKind kind, GwPoint *shift)
{
    GArray *across = gw_samples_new(), *up = gw_samples_new();
    for (guint i = 0; i < attachments->len; i++) {
        Attachment attachment = g_array_index(attachments, Attachment, i);
        GwAnchor anchor = attachment.glyph->anchors[kind];
        if (anchor.is_set) {
            gw_samples_add(across, anchor.at.x - attachment.at.x);
            gw_samples_add(up, anchor.at.y - attachment.at.y);
        }
    }
    bool is_any_set = across->len > 0;
    *shift = (GwPoint){gw_samples_take_median(across, 0), gw_samples_take_median(up, 0)};
    return is_any_set;
}

/* Returns false if an anchor that is set already lies elsewhere. */
static bool set_anchors(const GArray *attachments, GwAnchorKind kind, GwPoint shift)
{
    bool is_exact = true;
    for (guint i = 0; i < attachments->len; i++) {
        Attachment attachment = g_array_index(attachments, Attachment, i);
        GwAnchor *anchor = &attachment.glyph->anchors[kind];
        GwPoint at = gw_point_add(attachment.at, shift);
        if (!anchor->is_set &&
            !(gw_glyph_is_mark(attachment.glyph) && find_anchor(attachment.glyph) >= 0))
            *anchor = (GwAnchor){true, at};
        is_exact &= anchor->is_set && gw_point_distance(anchor->at, at) < 0.1f;
    }
    return is_exact;
}

static bool adopt_class(const MarkClass *class)
{
    GwAnchorKind kind = choose_kind(class->leader);
    GwPoint shift;
    if (!measure_shift(class->marks, kind, &shift) && measure_shift(class->bases, kind, &shift) &&
        kind == GW_ANCHOR_OGONEK)
        return false; /* An overlay is better left as drawn than hung from an ogonek's anchor. */
    bool marks_agree = set_anchors(class->marks, kind, shift);
    return set_anchors(class->bases, kind, shift) && marks_agree;
}

bool gw_face_read_anchors(GwFace *face, GPtrArray *glyphs)
{
    g_autoptr(GArray) classes = g_array_new(false, false, sizeof(MarkClass));
    g_array_set_clear_func(classes, clear_class);
    bool is_exact = read_classes(face, glyphs, classes);
    g_array_sort(classes, compare_classes);
    for (guint i = 0; i < classes->len; i++)
        is_exact &= adopt_class(&g_array_index(classes, MarkClass, i));
    return is_exact;
}
