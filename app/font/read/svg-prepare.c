#include "svg-prepare.h"

#include "css-variables.h"
#include "svg-limits.h"

#include <glib/gi18n-lib.h>

static bool is_linked(const xmlNode *element)
{
    const char *link = gw_svg_get(element, "href");
    return (gw_svg_element_is(element, "image") || gw_svg_element_is(element, "use")) &&
           *link != '\0' && *link != '#' && g_strcmp0(g_uri_peek_scheme(link), "data") != 0;
}

static const char *find_caveat(xmlDoc *document)
{
    const char *caveat = nullptr;
    for (xmlNode *each = xmlDocGetRootElement(document); each != nullptr;
         each = gw_svg_next(each)) {
        if (is_linked(each))
            return _("The SVG links to another file, which is not read. Embed that, or add it by "
                     "itself.");
        if (gw_svg_element_is(each, "text") || gw_svg_element_is(each, "flowRoot"))
            caveat = _("The SVG has live text, which may be drawn in another font or not at all. "
                       "Convert it to outlines to be sure.");
    }
    return caveat;
}

GBytes *gw_svg_prepare(GBytes *file, const char **caveat, GError **error)
{
    g_autoptr(xmlDoc) document = gw_svg_parse(file, error);
    if (document == nullptr || !gw_svg_check_limits(document, error))
        return nullptr;
    *caveat = find_caveat(document);
    xmlChar *text = nullptr;
    int size = 0;
    xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    g_autoptr(GBytes) svg = g_bytes_new_with_free_func(text, size, xmlFree, text);
    return gw_resolve_css_variables(svg);
}
