#pragma once

#include "box-editor.h"
#include "picture-view.h"

/* In pixels: how far a baseline or x-height reaches beyond its row, to the knob at its end. */
constexpr int GW_BASELINE_OVERHANG = 20;

typedef enum {
    GW_GRIP_LOST,
    GW_GRIP_PAPER,
    GW_GRIP_BOX,
    GW_GRIP_EDGES,
    GW_GRIP_BASELINE,
    GW_GRIP_X_HEIGHT
} GwGripKind;

/* What a press at some point takes hold of. */
typedef struct {
    GwGripKind kind;
    guint index; /* of the box or row */
    GwEdges edges;
} GwGrip;

struct _GwBoxEditor {
    GtkBox parent_instance;
    GwPictureView *view;
    GtkLabel *hint;
    GtkButton *skip;
    GwDraft *draft;

    GwGrip grip;
    bool is_dragging;
    GwPoint start, latest; /* of the drag, in the picture */
};

/* box-editor.c */
void gw_box_editor_changed(GwBoxEditor *self);

/* Due whenever anything but the pointer changes the draft, which could take away what it holds. */
void gw_box_editor_let_go(GwBoxEditor *self);

/* box-editor-keys.c and box-editor-pointer.c */
void gw_box_editor_init_keys(GwBoxEditor *self);
void gw_box_editor_init_pointer(GwBoxEditor *self);

/* box-editor-paint.c */
void gw_box_editor_paint(GtkDrawingArea *view, cairo_t *cr, int width, int height, gpointer editor);
