#include "atoms.h"

#include "rows.h"
#include "seams.h"

/* In the letters' size: a narrower piece is not two letters. */
constexpr float MIN_PAIR_WIDTH = 0.5f;
constexpr float MIN_SQUARE_PAIR_WIDTH = 1.3f;

/* In a piece's longer side: more line than this is a mesh or a texture. */
constexpr int MAX_STROKE_LENGTH = 12;

constexpr int SKETCH_SIDE = 40;
constexpr int MAX_SKETCH_SIDE = 160;

static void clear_atom(gpointer data)
{
    g_array_unref(((GwAtom *) data)->runs);
}

GArray *gw_atoms_new()
{
    GArray *atoms = g_array_new(false, false, sizeof(GwAtom));
    g_array_set_clear_func(atoms, clear_atom);
    return atoms;
}

static GwAtom *open_atom(GArray *atoms, const GwPiece *piece)
{
    GwAtom atom = {g_array_new(false, false, sizeof(GwRun)), GW_EMPTY_BOX, .pen = piece->pen,
                   .piece = piece};
    g_array_append_val(atoms, atom);
    return gw_atom_at(atoms, atoms->len - 1);
}

static void add_run(GwAtom *atom, GwRun run)
{
    if (run.right <= run.left)
        return;
    GwBox box = gw_run_bounds(run);
    g_array_append_val(atom->runs, run);
    atom->box = gw_box_union(atom->box, box);
    atom->area += gw_box_width(box);
    atom->middle += (gw_box_centre(box).x - atom->middle) * gw_box_width(box) / atom->area;
}

void gw_atoms_add(GArray *atoms, const GwPiece *piece, bool joins)
{
    GwAtom *atom = joins ? gw_atom_at(atoms, atoms->len - 1) : open_atom(atoms, piece);
    for (guint i = 0; i < piece->n_runs; i++)
        add_run(atom, piece->runs[i]);
    atom->new_pieces++;
}

/* Appends to @atoms the slices of the piece that is @whole, which may be just one. */
static void slice(GArray *atoms, const GwAtom *whole, float size)
{
    const GwPiece *piece = whole->piece;
    g_autoptr(GArray) seams = gw_find_seams(piece, size);
    guint first = atoms->len;
    for (guint s = 0; s <= seams->len; s++)
        open_atom(atoms, piece)->cut = s > 0 ? g_array_index(seams, GwSeam, s - 1).length : 0;
    for (guint i = 0; i < piece->n_runs; i++) {
        GwRun rest = piece->runs[i];
        for (guint s = 0; s < seams->len; s++) {
            int column = g_array_index(seams, GwSeam, s).columns[rest.y - (int) piece->box.bottom];
            add_run(gw_atom_at(atoms, first + s),
                    (GwRun){rest.y, rest.left, MIN(rest.right, column)});
            rest.left = MAX(rest.left, column);
        }
        add_run(gw_atom_at(atoms, first + seams->len), rest);
    }
    for (guint i = atoms->len; i-- > first;)
        if (gw_atom_at(atoms, i)->area == 0)
            g_array_remove_index(atoms, i);
    gw_atom_at(atoms, first)->new_pieces = 1;
    gw_atom_at(atoms, first)->cut = 0;
}

/* Moves each small piece in among the slices of the piece that it stands over. */
static void interleave_marks(GArray *atoms, guint first, float size)
{
    for (guint i = first; i < atoms->len; i++) {
        GwAtom mark = *gw_atom_at(atoms, i);
        if (mark.new_pieces == 0 || gw_box_longer_side(mark.piece->box) > size / 2)
            continue;
        guint place = i;
        while (place > first && gw_atom_at(atoms, place - 1)->middle > mark.middle)
            place--;
        while (place >= i && place + 1 < atoms->len &&
               gw_atom_at(atoms, place + 1)->middle < mark.middle)
            place++;
        if (place == i)
            continue;
        memmove(gw_atom_at(atoms, place < i ? place + 1 : i),
                gw_atom_at(atoms, place < i ? place : i + 1),
                (place < i ? i - place : place - i) * sizeof mark);
        mark.cut = place + 1 < atoms->len ? gw_atom_at(atoms, place + 1)->cut : 0;
        *gw_atom_at(atoms, place) = mark;
        i -= place > i;
    }
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return gw_compare_boxes((*(GwPiece *const *) a)->place, (*(GwPiece *const *) b)->place);
}

static int compare_middles(gconstpointer a, gconstpointer b)
{
    return gw_compare_floats(((const GwAtom *) a)->middle, ((const GwAtom *) b)->middle);
}

static void add_row(GArray *atoms, GPtrArray *row, guint number, GwParting parting)
{
    g_autoptr(GArray) wholes = gw_atoms_new();
    bool is_square = parting.is_square;
    float size = parting.size > 0 ? parting.size : gw_row_measure_size(row, is_square);
    g_ptr_array_sort(row, compare_places);
    for (guint i = 0; i < row->len; i++)
        gw_atoms_add(wholes, row->pdata[i],
                     is_square && i > 0 && compare_places(&row->pdata[i - 1], &row->pdata[i]) == 0);
    g_array_sort(wholes, compare_middles);
    guint first = atoms->len;
    for (guint i = 0; i < wholes->len; i++) {
        GwAtom *whole = gw_atom_at(wholes, i);
        if (parting.may_cut && whole->new_pieces == 1 &&
            whole->area < MAX_STROKE_LENGTH * whole->pen * gw_box_longer_side(whole->box) &&
            gw_box_width(whole->box) >
                (is_square ? MIN_SQUARE_PAIR_WIDTH : MIN_PAIR_WIDTH) * size) {
            slice(atoms, whole, size);
        } else {
            g_array_ref(whole->runs);
            g_array_append_val(atoms, *whole);
        }
    }
    if (atoms->len - first > wholes->len)
        interleave_marks(atoms, first, size);
    for (guint i = first; i < atoms->len; i++) {
        gw_atom_at(atoms, i)->row = number;
        gw_atom_at(atoms, i)->size = size;
    }
}

GArray *gw_list_atoms(const GPtrArray *rows, GwParting parting)
{
    GArray *atoms = gw_atoms_new();
    for (guint r = 0; r < rows->len; r++)
        add_row(atoms, rows->pdata[r], r, parting);
    return atoms;
}

GwBox gw_group_bounds(const GArray *atoms, GwGroup group)
{
    GwBox box = GW_EMPTY_BOX;
    for (guint i = group.first; i < group.end; i++)
        box = gw_box_union(box, gw_atom_at(atoms, i)->box);
    return box;
}

float gw_group_area(const GArray *atoms, GwGroup group)
{
    float area = 0;
    for (guint i = group.first; i < group.end; i++)
        area += gw_atom_at(atoms, i)->area;
    return area;
}

static GwRaster *shrink(const GArray *atoms, GwGroup group, GwBox box, int step)
{
    float threshold = 0.4f * MIN(1, gw_atom_at(atoms, group.first)->pen / (float) step);
    GwRaster *raster =
        gw_raster_new((int) gw_box_width(box) / step + 1, (int) gw_box_height(box) / step + 1);
    for (int i = 0; i < raster->width * raster->height; i++)
        raster->values[i] = -threshold;
    for (guint i = group.first; i < group.end; i++) {
        const GArray *runs = gw_atom_at(atoms, i)->runs;
        for (guint r = 0; r < runs->len; r++) {
            GwRun run = g_array_index(runs, GwRun, r);
            float *row = gw_raster_row(raster, (run.y - (int) box.bottom) / step);
            int left = run.left - (int) box.left, right = run.right - (int) box.left;
            for (int x = left / step; x * step < right; x++)
                row[x] += (float) (MIN(right, (x + 1) * step) - MAX(left, x * step)) /
                          (float) (step * step);
        }
    }
    return raster;
}

GwOutline *gw_group_sketch(const GArray *atoms, GwGroup group)
{
    GwBox box = gw_group_bounds(atoms, group);
    float side = gw_box_longer_side(box), pen = gw_atom_at(atoms, group.first)->pen;
    int step = (int) MAX(1 + side / MAX_SKETCH_SIDE, MIN(side / SKETCH_SIDE, pen / 2));
    g_autoptr(GwRaster) raster = shrink(atoms, group, box, step);
    g_autoptr(GPtrArray) contours = gw_raster_find_contours(raster, 0);
    GwOutline *outline = gw_outline_new();
    for (guint c = 0; c < contours->len; c++) {
        const GArray *contour = contours->pdata[c];
        const GwPoint *points = &g_array_index(contour, GwPoint, 0);
        guint stride = CLAMP(contour->len / 8, 1, 3 + (guint) side / step / SKETCH_SIDE);
        for (guint i = 0; i < contour->len; i += stride)
            gw_outline_add(outline, (GwSegment){i == 0 ? GW_MOVE : GW_LINE, .end = points[i]});
        gw_outline_add(outline, (GwSegment){GW_LINE, .end = points[0]});
    }
    gw_outline_place(outline, (GwPlacement){(float) step, {box.left, box.bottom}});
    return outline;
}

/* One over the other, as in i; small and side by side, as in a double quote; or tucked in, as
 * in a per cent sign. */
static bool belong_together(GwBox a, GwBox b, float size)
{
    GwPoint gap = gw_boxes_gap(a, b);
    float narrower = MIN(gw_box_width(a), gw_box_width(b));
    float shorter = MIN(gw_box_height(a), gw_box_height(b));
    if (gap.y > -0.2f * shorter)
        return gap.x < 0.08f * size && (gap.x < -0.3f * narrower || narrower < 0.3f * size);
    if (MAX(gw_box_height(a), gw_box_height(b)) < 0.45f * size)
        return gap.x < 0.2f * size && shorter > 1.4f * narrower;
    bool is_tucked_in = shorter < 0.68f * MAX(gw_box_height(a), gw_box_height(b));
    return -gap.x > (is_tucked_in ? 0.25f : 0.75f) * narrower && shorter > 0.3f * size;
}

GArray *gw_guess_groups(const GArray *atoms)
{
    GArray *groups = g_array_new(false, false, sizeof(GwGroup));
    for (guint i = 0; i < atoms->len; i++) {
        const GwAtom *atom = gw_atom_at(atoms, i);
        GwGroup group = {i, i + 1};
        while (groups->len > 0) {
            GwGroup last = g_array_index(groups, GwGroup, groups->len - 1);
            if (gw_atom_at(atoms, last.first)->row != atom->row ||
                !belong_together(gw_group_bounds(atoms, last), gw_group_bounds(atoms, group),
                                 atom->size))
                break;
            group.first = last.first;
            g_array_set_size(groups, groups->len - 1);
        }
        g_array_append_val(groups, group);
    }
    return groups;
}
