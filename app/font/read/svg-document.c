#include "svg-document.h"

#include "inflate.h"
#include "refusal.h"
#include "text.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

/* librsvg draws no more than a million elements, each of which may have two tags. */
constexpr int MAX_TAGS = 2000000;

constexpr int OPTIONS = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

static bool check_tag_count(GwText text, GError **error)
{
    gsize count = 0;
    while (count <= MAX_TAGS && gw_text_pass(&text, "<"))
        count++;
    return count <= MAX_TAGS || gw_refuse_intricate(error);
}

/* An embedded photo is longer than libxml2 lets an attribute be. Lifting that limit lifts those on
 * entities too, so none may then be declared. */
static xmlDoc *parse_huge(GwText text)
{
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    parser->sax->entityDecl = nullptr;
    return xmlCtxtReadMemory(parser, text.at, (int) gw_text_length(text), nullptr, nullptr,
                             OPTIONS | XML_PARSE_HUGE);
}

static void ignore_message(void *, const char *, ...)
{
}

static xmlDoc *parse(GwText text, GError **error)
{
    xmlInitParser();
    xmlSetGenericErrorFunc(nullptr, ignore_message); /* it would print faults of encoding */
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    xmlDoc *document =
        xmlCtxtReadMemory(parser, text.at, (int) gw_text_length(text), nullptr, nullptr, OPTIONS);
    if (document == nullptr && gw_text_contains(text, ";base64,"))
        document = parse_huge(text);
    if (document != nullptr)
        return document;
    const xmlError *fault = xmlCtxtGetLastError(parser);
    g_autofree char *cause = nullptr;
    if (fault != nullptr && fault->message != nullptr)
        /* Translators: where in a file a fault lies, and what it is. */
        cause = g_strdup_printf(_("line %d: %s"), fault->line, fault->message);
    gw_refuse_damaged("SVG", cause, error);
    return nullptr;
}

xmlDoc *gw_svg_parse(GBytes *file, GError **error)
{
    g_autoptr(GBytes) xml = gw_bytes_are_gzip(file) ? gw_gunzip(file, error) : g_bytes_ref(file);
    return xml != nullptr && check_tag_count(gw_text_of(xml), error) ? parse(gw_text_of(xml), error)
                                                                     : nullptr;
}

bool gw_svg_element_is(const xmlNode *element, const char *name)
{
    return g_str_equal((const char *) element->name, name);
}

const char *gw_svg_get(const xmlNode *element, const char *name)
{
    for (const xmlAttr *each = element->properties; each != nullptr; each = each->next)
        if (g_str_equal((const char *) each->name, name) && each->children != nullptr &&
            each->children->type == XML_TEXT_NODE)
            return (const char *) each->children->content;
    return "";
}

xmlNode *gw_svg_next(xmlNode *element)
{
    xmlNode *next = xmlFirstElementChild(element);
    for (; next == nullptr && element->type == XML_ELEMENT_NODE; element = element->parent)
        next = xmlNextElementSibling(element);
    return next;
}
