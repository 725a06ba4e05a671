/* What the worker thread tells the main thread. */
#pragma once

#include "advice.h"
#include "import.h"

/* How many candidates are drawn at a time. */
constexpr int GW_N_CHOICES = 6;

/* A source that was dropped, pasted or picked. */
typedef struct {
    GwSource *source;
    GwReview *review; /* nullptr if there is nothing to ask about it */
    int preview_side; /* that was asked for */
} GwArrival;

/* How the open project stands. */
typedef struct {
    char *name;
    char *path;                  /* nullptr while it is untitled */
    char *undo_name, *redo_name; /* nullptr if there is no such step */
    bool is_modified, is_read_only;
} GwProjectState;

void gw_project_state_free(GwProjectState *state);

/* The set on show. With none, the pointers are nullptr. */
typedef struct {
    GwGlyphSet *stored; /* as the project has it */
    GwGlyphSet *edited; /* with the glyphs of gw_list_edited() */
    GwAdjuster *adjuster;
    GArray *changes; /* the gunichar that differ from the last view; nullptr for another set */
    bool is_edit;    /* more than its drawn glyphs may have changed */
} GwView;

void gw_view_free(GwView *view);

/* The long work that gives way to other requests. */
typedef enum {
    GW_LABOUR_NONE,
    GW_LABOUR_CANDIDATES,
    GW_LABOUR_SET,
} GwLabour;

typedef enum {
    GW_NEWS_PROJECT,   /* another is open; text: its sample */
    GW_NEWS_STATE,     /* state */
    GW_NEWS_SETS,      /* items: the project's GwGlyphSet, the newest first, without contents */
    GW_NEWS_VIEW,      /* view */
    GW_NEWS_STEP,      /* text: what was undone or redone; index: its character, or zero */
    GW_NEWS_ACTIVITY,  /* text: what is under way, or nullptr; index: its GwLabour */
    GW_NEWS_PROGRESS,  /* progress */
    GW_NEWS_DEVICE,    /* text: the UUID of the one that is drawing */
    GW_NEWS_ARRIVALS,  /* items: GwArrival; index */
    GW_NEWS_WAITING,   /* items: the names of the sources that no set has taken */
    GW_NEWS_BRIEF,     /* candidate: the last that was drawn, if no set was made since */
    GW_NEWS_AUDITION,  /* set: the references of the candidates that follow */
    GW_NEWS_GLIMPSE,   /* index; items: the GwGlyph that are being denoised */
    GW_NEWS_CANDIDATE, /* index; candidate: a finished one */
    GW_NEWS_SPECIMEN,  /* index; items: every GwGlyph that the candidate has so far */
    GW_NEWS_WORDS,     /* items: the known words */
    GW_NEWS_ADVICE,    /* advice */
    GW_NEWS_NOTICE,    /* text */
    GW_NEWS_PROBLEM,   /* text */
    GW_NEWS_REQUEST_DONE,
} GwNewsKind;

/* A listener may steal the members. */
typedef struct {
    GwNewsKind kind;
    char *text;
    GPtrArray *items;
    GwGlyphSet *set;
    GwCandidate *candidate;
    GwAdvice *advice;
    GwProjectState *state;
    GwView *view;
    guint index;
    double progress;
} GwNews;

void gw_news_clear(GwNews *news);

typedef void (*GwListener)(GwNews *news, gpointer data);
