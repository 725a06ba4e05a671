#include "plist.h"

#include "xml.h"

#include <math.h>

/* By GwPlistContainer. */
static const char *const container_tags[] = {"dict", "array"};

static GString *begin_line(GwPlist *plist)
{
    for (int i = 0; i < plist->depth; i++)
        g_string_append(plist->xml, "  ");
    return plist->xml;
}

static GString *begin_value(GwPlist *plist, const char *key)
{
    if (key != nullptr)
        g_string_append(g_string_append(g_string_append(begin_line(plist), "<key>"), key),
                        "</key>\n");
    return begin_line(plist);
}

GwPlist gw_plist_begin(GwPlistContainer outermost)
{
    GwPlist plist = {gw_xml_new()};
    g_string_append(plist.xml, "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
                               "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
                               "<plist version=\"1.0\">\n");
    gw_plist_open(&plist, nullptr, outermost);
    return plist;
}

GString *gw_plist_end(GwPlist *plist)
{
    while (plist->depth > 0)
        gw_plist_close(plist);
    return g_string_append(g_steal_pointer(&plist->xml), "</plist>\n");
}

void gw_plist_open(GwPlist *plist, const char *key, GwPlistContainer container)
{
    g_assert(plist->depth < (int) G_N_ELEMENTS(plist->open));
    g_string_append_printf(begin_value(plist, key), "<%s>\n", container_tags[container]);
    plist->open[plist->depth++] = container;
}

void gw_plist_close(GwPlist *plist)
{
    const char *tag = container_tags[plist->open[--plist->depth]];
    g_string_append_printf(begin_line(plist), "</%s>\n", tag);
}

void gw_plist_put_number(GwPlist *plist, const char *key, double value)
{
    bool is_whole = value == rint(value);
    g_string_append(begin_value(plist, key), is_whole ? "<integer>" : "<real>");
    gw_xml_put_number(plist->xml, value);
    g_string_append(plist->xml, is_whole ? "</integer>\n" : "</real>\n");
}

void gw_plist_put_boolean(GwPlist *plist, const char *key, bool value)
{
    g_string_append(begin_value(plist, key), value ? "<true/>\n" : "<false/>\n");
}

void gw_plist_put_string(GwPlist *plist, const char *key, const char *text)
{
    if (text == nullptr || *text == '\0')
        return;
    gw_xml_put_text(g_string_append(begin_value(plist, key), "<string>"), text);
    g_string_append(plist->xml, "</string>\n");
}
