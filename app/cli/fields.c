/* glyphwright-fields: draws training data with the code that draws the application's inputs.
 *
 * Each request on standard input is three strings, each ended by a zero byte: a font's path, or
 * nothing for a skeleton; the index of the face or skeleton; and the characters to draw. The answer
 * is one Record for each character that has ink, then a Record for character zero. After the usual
 * skeletons come the same again, with small capitals. */
#include "face.h"
#include "field.h"
#include "skeleton.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    guint32 character;
    float unlikeness[GW_N_USUAL_SKELETONS];
    gint8 field[GW_FIELD_SIZE];
} Record;

typedef struct {
    GwSkeletons *skeletons;
    GHashTable *skeleton_fields;
} Renderer;

static GwGlyph *load_skeleton(Renderer *renderer, guint index, gunichar character)
{
    GwSkeletonStyle style = index % GW_N_USUAL_SKELETONS;
    gw_skeletons_use_small_capitals(renderer->skeletons, index != style);
    g_autoptr(GError) error = nullptr;
    GwGlyph *glyph = nullptr;
    if (!gw_skeletons_load_glyph(renderer->skeletons, style, character, &glyph, &error)) {
        g_printerr("%s\n", error->message);
        exit(EXIT_FAILURE);
    }
    return glyph;
}

static const GwRaster *skeleton_field(Renderer *renderer, GwSkeletonStyle style, gunichar character)
{
    gpointer key = GUINT_TO_POINTER(character * GW_N_USUAL_SKELETONS + style);
    if (!g_hash_table_contains(renderer->skeleton_fields, key)) {
        g_autoptr(GwGlyph) glyph = load_skeleton(renderer, style, character);
        if (glyph == nullptr || glyph->outline->len == 0)
            return nullptr;
        g_hash_table_insert(renderer->skeleton_fields, key, gw_field_new(glyph, 1));
    }
    return g_hash_table_lookup(renderer->skeleton_fields, key);
}

static bool fill_record(Renderer *renderer, const GwGlyph *glyph, Record *record)
{
    g_autoptr(GwRaster) field = gw_field_new(glyph, 1);
    if (gw_box_width(gw_raster_ink_bounds(field)) < 0)
        return false;
    record->character = glyph->character;
    for (GwSkeletonStyle style = 0; style < GW_N_USUAL_SKELETONS; style++) {
        const GwRaster *skeleton = skeleton_field(renderer, style, glyph->character);
        if (skeleton == nullptr)
            return false;
        record->unlikeness[style] = gw_field_unlikeness(field, skeleton);
    }
    for (gsize i = 0; i < GW_FIELD_SIZE; i++)
        record->field[i] = (gint8) lrintf(field->values[i] * G_MAXINT8);
    return true;
}

static void write_record(const Record *record)
{
    if (fwrite(record, sizeof *record, 1, stdout) != 1 || fflush(stdout) != 0)
        exit(EXIT_FAILURE);
}

static void answer(Renderer *renderer, const char *path, int index, const char *characters)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GwFace) face = *path != '\0' ? gw_face_open(path, index, &error) : nullptr;
    if (error != nullptr)
        g_printerr("%s: %s\n", path, error->message);

    for (const char *c = characters; *c != '\0' && error == nullptr; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        g_autoptr(GwGlyph) glyph = face != nullptr ? gw_face_load_glyph(face, character)
                                                   : load_skeleton(renderer, index, character);
        Record record;
        if (glyph != nullptr && glyph->outline->len > 0 && fill_record(renderer, glyph, &record))
            write_record(&record);
    }
    write_record(&(Record){});
}

static bool read_string(char **string)
{
    size_t capacity = 0;
    return getdelim(string, &capacity, '\0', stdin) > 0;
}

int main()
{
    g_autoptr(GwSkeletons) skeletons = gw_skeletons_new();
    g_autoptr(GHashTable) fields =
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify) gw_raster_free);
    Renderer renderer = {skeletons, fields};
    while (true) {
        g_autofree char *path = nullptr, *index = nullptr, *characters = nullptr;
        if (!read_string(&path) || !read_string(&index) || !read_string(&characters))
            return EXIT_SUCCESS;
        answer(&renderer, path, (int) g_ascii_strtoll(index, nullptr, 10), characters);
    }
}
