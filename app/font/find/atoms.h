/* The ink of a page in reading order, in parts so small that each letter is a run of them. */
#pragma once

#include "page.h"

/* A piece, a slice of one, or several that surely belong together. */
typedef struct {
    GArray *runs;
    GwBox box;
    float area, pen, middle;
    const GwPiece *piece; /* that it was sliced from, or the first that it holds */
    int new_pieces;       /* how many begin with it */
    guint row;
    float size; /* of its row's letters */
    float cut;  /* how much ink must be cut to part it from the atoms before it */
} GwAtom;

typedef struct {
    bool is_square; /* as for gw_find_rows() */
    bool may_cut;   /* wide pieces are sliced along their seams */
    float size;     /* of the letters; zero to measure it in each row */
} GwParting;

/* A new array that owns the GwAtom of @rows, as gw_find_rows() gives them. */
GArray *gw_list_atoms(const GPtrArray *rows, GwParting parting);

GArray *gw_atoms_new();

/* Adds @piece to the last of @atoms if it @joins, or else as a new one. */
void gw_atoms_add(GArray *atoms, const GwPiece *piece, bool joins);

/* The atoms from @first up to, but not including, @end. */
typedef struct {
    guint first, end;
} GwGroup;

static inline GwAtom *gw_atom_at(const GArray *atoms, guint index)
{
    return &g_array_index(atoms, GwAtom, index);
}

GwBox gw_group_bounds(const GArray *atoms, GwGroup group);
float gw_group_area(const GArray *atoms, GwGroup group);

/* A new polygon that is just fine enough to tell what the letter is. */
GwOutline *gw_group_sketch(const GArray *atoms, GwGroup group);

/* A new array of the GwGroup that seem to be letters when nothing is known of the text. */
GArray *gw_guess_groups(const GArray *atoms);
