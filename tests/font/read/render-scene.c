/* Draws a picture file for test_reading.py: its content at its own size, or else the region given.
 * Writes a line of measures, then the pixels as RGBA.
 *
 *     render-scene FILE [X Y WIDTH HEIGHT PIXELS-ACROSS PIXELS-DOWN] */
#include "scene.h"

#include <math.h>
#include <stdio.h>

constexpr int VECTOR_SIZE = 400;

int main(int argc, char **argv)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GMappedFile) file = g_mapped_file_new(argv[1], false, &error);
    g_autoptr(GBytes) bytes = file != nullptr ? g_mapped_file_get_bytes(file) : nullptr;
    g_autoptr(GwScene) scene = bytes != nullptr ? gw_scene_new(bytes, &error) : nullptr;
    if (scene == nullptr) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    cairo_rectangle_t content = gw_scene_get_content(scene);
    double scale = gw_scene_is_vector(scene) ? VECTOR_SIZE / MAX(content.width, content.height) : 1;
    double view[] = {content.x,
                     content.y,
                     content.width,
                     content.height,
                     ceil(content.width * scale),
                     ceil(content.height * scale)};
    for (int i = 2; i < MIN(argc, 8); i++)
        view[i - 2] = g_ascii_strtod(argv[i], nullptr);
    g_autoptr(GwImage) image =
        gw_scene_render(scene, (cairo_rectangle_t){view[0], view[1], view[2], view[3]},
                        (int) view[4], (int) view[5]);
    printf("%d %d %d %g %g\n", image->width, image->height, gw_scene_is_vector(scene),
           gw_scene_get_width(scene), gw_scene_get_height(scene));
    fwrite(image->pixels, sizeof(GwColour), (gsize) image->width * image->height, stdout);
    return 0;
}
