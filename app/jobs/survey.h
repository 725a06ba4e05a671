/* Decides what a picture shows: by the designer's review, its text, its name or its shapes. */
#pragma once

#include "find.h"
#include "source.h"

GwPicture *gw_source_open_picture(const GwSource *source, GError **error);

/* A figure for a name may only number the file, which is likelier if it @is_among_numbered. */
GwFinding *gw_survey_source(GwFinder *finder, const GwSource *source, const GwPicture *picture,
                            bool is_among_numbered, GError **error);
