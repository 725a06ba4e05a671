/* The housekeeping that a font editor's "tidy up" does. Distances are in the path's own units. */
#pragma once

#include "path.h"

/* Makes every curve monotone: by a new node at each extremum, or, where that is within @slack of
 * an end along its axis, by turning the handle there. */
void gw_path_add_extrema(GwPath *path, float slack);

/* Pulls the handles of a segment into the box of its ends, which makes it monotone. */
void gw_loop_confine_handles(GwLoop *loop, int index);

/* Joins the segments on both sides of a node into one. */
void gw_loop_remove_node(GwLoop *loop, int index);

/* Removes segments shorter than @size, loops too small to see at that size, and nodes in the
 * middle of a line. */
void gw_path_remove_crumbs(GwPath *path, float size);

/* Removes smooth nodes that are no extrema, where one curve comes within @tolerance of two. */
void gw_path_merge_curves(GwPath *path, float tolerance);
