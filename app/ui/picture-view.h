/* A picture that can be zoomed and scrolled, and painted over. Points of the picture have y up. */
#pragma once

#include "geometry.h"

#include <gtk/gtk.h>

#define GW_TYPE_PICTURE_VIEW (gw_picture_view_get_type())
G_DECLARE_FINAL_TYPE(GwPictureView, gw_picture_view, GW, PICTURE_VIEW, GtkDrawingArea)

/* @image covers @size. If that is new, the view closes in on @subject, which may be empty. */
void gw_picture_view_show(GwPictureView *self, cairo_surface_t *image, GwPoint size, GwBox subject);

/* For the widget's draw function, which its user sets. */
void gw_picture_view_paint(GwPictureView *self, cairo_t *cr);

/* In pixels of the widget for each unit of the picture. */
float gw_picture_view_get_scale(GwPictureView *self);
GwPoint gw_picture_view_to_widget(GwPictureView *self, GwPoint point);
GwPoint gw_picture_view_to_picture(GwPictureView *self, double x, double y);

/* Zooming out ends where the whole picture fits, so a @factor of zero goes there. */
void gw_picture_view_zoom(GwPictureView *self, double factor);
void gw_picture_view_reveal(GwPictureView *self, GwBox box);
