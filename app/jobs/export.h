/* Writes files. Blocking; a target is replaced whole or left as it was, and errors name it. */
#pragma once

#include "glyph-set.h"

#include <gio/gio.h>

/* Fails unless the ending of @file names a format that gw_export() writes. */
gboolean gw_export_check_format(GFile *file, GError **error);

/* $SOURCE_DATE_EPOCH, if it is set, dates the font. */
gboolean gw_export(const GwGlyphSet *set, GFile *file, GError **error);

gboolean gw_export_project(GwProject *project, GFile *file, GError **error);
