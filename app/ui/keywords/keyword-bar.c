#include "keyword-bar.h"

#include "advice.h"
#include "chip-entry.h"
#include "prompt.h"
#include "worker.h"

#include <glib/gi18n.h>

/* The useful part of the range of guidance. */
constexpr int MIN_STRENGTH = 1;
constexpr int MAX_STRENGTH = 6;

struct _GwKeywordBar {
    GtkBox parent_instance;
    GwChipEntry *keywords, *avoided;
    GtkRevealer *details;
    GtkOrientable *main_row, *detail_row;
    GtkRange *strength;
    GtkLabel *nearest, *notice;

    GwWorker *worker;
    guint requests; /* unfinished; only the last one's news is still true */
    bool has_asked_for_words;
    char *keyword_terms, *avoided_terms;
    GwBrief brief;
};

G_DEFINE_FINAL_TYPE(GwKeywordBar, gw_keyword_bar, GTK_TYPE_BOX)

static void say(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(label), text);
    gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

static void show_advice(GwKeywordBar *self, const GwAdvice *advice)
{
    g_autofree char *likenesses = g_strjoinv(" ", advice->likenesses);
    say(self->nearest, likenesses);
    say(self->notice, advice->notice != nullptr ? advice->notice : "");
    gw_chip_entry_mark_words(self->keywords, (const char *const *) advice->meaningless);
    gw_chip_entry_mark_words(self->avoided, (const char *const *) advice->meaningless);
}

/* In place of any advice. nullptr shows nothing. */
static void show_problem(GwKeywordBar *self, char *message)
{
    char *none[] = {nullptr};
    show_advice(self, &(GwAdvice){none, none, message});
}

static void on_news(GwNews *news, gpointer data)
{
    GwKeywordBar *self = data;
    bool is_current = self->requests == 1 && *self->brief.keywords != '\0';
    if (news->kind == GW_NEWS_WORDS) {
        gw_chip_entry_set_known_words(self->keywords, news->items);
        gw_chip_entry_set_known_words(self->avoided, news->items);
    } else if (news->kind == GW_NEWS_REQUEST_DONE) {
        self->requests--;
    } else if (is_current && news->kind == GW_NEWS_ADVICE) {
        show_advice(self, news->advice);
    } else if (is_current && news->kind == GW_NEWS_PROBLEM) {
        show_problem(self, news->text);
    }
}

static void reveal_details(GwKeywordBar *self)
{
    gtk_revealer_set_reveal_child(self->details, gw_keyword_bar_has_keywords(self) ||
                                                     !gw_chip_entry_is_empty(self->avoided));
}

static void list_words_once(GwKeywordBar *self)
{
    if (self->has_asked_for_words)
        return;
    self->has_asked_for_words = true;
    self->requests++;
    gw_worker_list_words(self->worker);
}

static void on_typed(GwKeywordBar *self)
{
    reveal_details(self);
    list_words_once(self);
}

static void on_terms_changed(GwKeywordBar *self)
{
    g_free(self->keyword_terms);
    g_free(self->avoided_terms);
    self->brief.keywords = self->keyword_terms = gw_chip_entry_join_terms(self->keywords);
    self->brief.avoided = self->avoided_terms = gw_chip_entry_join_terms(self->avoided);
    reveal_details(self);
    gw_worker_cancel(self->worker);
    if (*self->brief.keywords == '\0') {
        show_problem(self, nullptr);
    } else {
        list_words_once(self);
        self->requests++;
        gw_worker_advise(self->worker, &self->brief);
    }
}

static void on_submitted(GwKeywordBar *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.draw-candidates", nullptr);
}

void gw_keyword_bar_show_brief(GwKeywordBar *self, const GwBrief *brief)
{
    static const GwBrief blank = {"", "", GW_DEFAULT_STEPS, GW_DEFAULT_GUIDANCE};
    brief = brief != nullptr ? brief : &blank;
    self->brief.steps = brief->steps;
    gtk_range_set_range(self->strength, MIN(brief->guidance, MIN_STRENGTH),
                        MAX(brief->guidance, MAX_STRENGTH));
    gtk_range_set_value(self->strength, brief->guidance);
    gw_chip_entry_set_terms(self->keywords, brief->keywords);
    gw_chip_entry_set_terms(self->avoided, brief->avoided);
}

void gw_keyword_bar_set_narrow(GwKeywordBar *self, bool is_narrow)
{
    GtkOrientation orientation = is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
    gtk_orientable_set_orientation(self->main_row, orientation);
    gtk_orientable_set_orientation(self->detail_row, orientation);
    gtk_widget_set_hexpand(GTK_WIDGET(self->strength), is_narrow);
}

bool gw_keyword_bar_has_keywords(GwKeywordBar *self)
{
    return !gw_chip_entry_is_empty(self->keywords);
}

const GwBrief *gw_keyword_bar_finish_brief(GwKeywordBar *self)
{
    gw_chip_entry_finish_term(self->keywords);
    gw_chip_entry_finish_term(self->avoided);
    self->brief.guidance = gtk_range_get_value(self->strength);
    g_autoptr(GError) error = nullptr;
    g_autoptr(GwPrompt) prompt = gw_prompt_parse(self->brief.keywords, self->brief.avoided, &error);
    if (prompt != nullptr)
        return &self->brief;
    show_problem(self, error->message);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    return nullptr;
}

static gboolean gw_keyword_bar_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GW_KEYWORD_BAR(widget)->keywords));
}

static void gw_keyword_bar_dispose(GObject *object)
{
    GwKeywordBar *self = GW_KEYWORD_BAR(object);
    g_clear_pointer(&self->worker, gw_worker_free);
    g_clear_pointer(&self->keyword_terms, g_free);
    g_clear_pointer(&self->avoided_terms, g_free);
    G_OBJECT_CLASS(gw_keyword_bar_parent_class)->dispose(object);
}

static void gw_keyword_bar_class_init(GwKeywordBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_keyword_bar_dispose;
    widget->grab_focus = gw_keyword_bar_grab_focus;
    g_type_ensure(GW_TYPE_CHIP_ENTRY);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/keyword-bar.ui");
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, keywords);
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, avoided);
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, main_row);
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, details);
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, detail_row);
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, strength);
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, nearest);
    gtk_widget_class_bind_template_child(widget, GwKeywordBar, notice);
    gtk_widget_class_bind_template_callback(widget, on_typed);
    gtk_widget_class_bind_template_callback(widget, on_terms_changed);
    gtk_widget_class_bind_template_callback(widget, on_submitted);
}

static void gw_keyword_bar_init(GwKeywordBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = gw_worker_new(on_news, self);
    gw_chip_entry_describe(self->keywords, _("Keywords"),
                           _("English keywords, such as: warm, rounded, 1970s"));
    gw_chip_entry_describe(self->avoided, _("Words to avoid"), _("What it should not be"));
    gw_keyword_bar_show_brief(self, nullptr);
}
