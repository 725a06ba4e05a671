/* Small projects, and ways to compare and to harm them. Each call asserts that it succeeds. */
#pragma once

#include "document.h"
#include "edits.h"
#include "glyph-set.h"
#include "history.h"
#include "recent.h"

/* Like their g_test_ namesakes, with an empty data folder for each test. Root becomes an ordinary
 * user, to whom permissions mean something. */
void init_project_tests(int *argc, char ***argv);
void add_project_test(const char *name, GTestFunc test);
int run_project_tests();

/* A path in the test's own folder, which lasts as long as the program. */
const char *path_of(const char *name);

/* The same for a new copy of one of the projects of earlier formats. */
const char *copy_old_project(int format);

GPtrArray *make_glyphs(gunichar first, guint count);

/* With a source, and @count glyphs from "A" on. */
gint64 add_set(GwProject *project, const char *family, guint count);
void add_batch(GwProject *project, gint64 set, gunichar first, guint count);

/* As the step "Move". */
void move_glyph(GwProject *project, gint64 set, gunichar character, float left);

/* A project file with one set, of 26 glyphs. */
const char *make_project(const char *name);
GwDocument *open_document(const char *path);

/* Every row that saving would write, as text, in an order that depends on nothing else. */
char *dump_project(GwProject *project);
char *dump_file(const char *path);
void assert_holds(GwProject *project, const char *dump);

/* Each row of the answer, as a line. */
char *query_file(const char *path, const char *sql);

GBytes *read_file(const char *path);
void assert_file_is(const char *path, GBytes *contents);

/* There must be exactly one abandoned copy. */
GwDocument *recover_only_copy();
