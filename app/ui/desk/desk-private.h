#pragma once

#include "desk-project.h"

struct _GwDesk {
    GObject parent_instance;
    GwWorker *worker;
    GwListener listener;
    gpointer listener_data;
    GwView *view;
    GPtrArray *sets;
    GtkEntryBuffer *sample;
    guint sample_timer; /* while the project lacks the latest text */
    gunichar selected;
    bool is_drawing;
};

/* desk-news.c */
void gw_desk_hear(GwNews *news, gpointer data);
