#include "dialogs.h"

#include <glib/gi18n.h>

#define PROBLEM_KEY "gw-problem"
#define CALLBACK_KEY "gw-callback"
constexpr int MAX_PROBLEM_BYTES = 1500;

static AdwMessageDialog *alert_new(GtkWidget *owner, const GwQuestion *question)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(owner)), question->heading, question->body));
    gtk_window_set_title(GTK_WINDOW(dialog), question->heading);
    adw_message_dialog_add_response(dialog, "close",
                                    question->none != nullptr ? question->none : _("_Cancel"));
    if (question->destructive != nullptr) {
        adw_message_dialog_add_response(dialog, "destroy", question->destructive);
        adw_message_dialog_set_response_appearance(dialog, "destroy", ADW_RESPONSE_DESTRUCTIVE);
    }
    if (question->suggested != nullptr) {
        adw_message_dialog_add_response(dialog, "accept", question->suggested);
        adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
        adw_message_dialog_set_default_response(dialog, "accept");
    }
    return dialog;
}

static void on_answered(GObject *dialog, const char *response, GtkWidget *owner)
{
    GwAnsweredFunc answered = g_object_get_data(dialog, CALLBACK_KEY);
    /* The answer may destroy the parent, which the dialog would go on watching. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), nullptr);
    answered(owner, g_str_equal(response, "accept")    ? GW_ANSWER_SUGGESTED
                    : g_str_equal(response, "destroy") ? GW_ANSWER_DESTRUCTIVE
                                                       : GW_ANSWER_NONE);
}

void gw_ask(GtkWidget *owner, const GwQuestion *question, GwAnsweredFunc answered)
{
    AdwMessageDialog *dialog = alert_new(owner, question);
    g_object_set_data(G_OBJECT(dialog), CALLBACK_KEY, answered);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answered), owner, G_CONNECT_DEFAULT);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_form_accepted(AdwMessageDialog *dialog, const char *, GtkWidget *owner)
{
    GwFormFunc accepted = g_object_get_data(G_OBJECT(dialog), CALLBACK_KEY);
    accepted(owner, adw_message_dialog_get_extra_child(dialog));
}

void gw_ask_with_form(GtkWidget *owner, const GwQuestion *question, GtkWidget *form,
                      GwFormFunc accepted)
{
    AdwMessageDialog *dialog = alert_new(owner, question);
    adw_message_dialog_set_extra_child(dialog, form);
    g_object_set_data(G_OBJECT(dialog), CALLBACK_KEY, accepted);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(on_form_accepted), owner,
                            G_CONNECT_DEFAULT);
    gtk_window_present(GTK_WINDOW(dialog));
}

static AdwMessageDialog *present_message(GtkWindow *parent, const char *heading,
                                         const char *message)
{
    AdwMessageDialog *dialog =
        alert_new(GTK_WIDGET(parent), &(GwQuestion){heading, message, _("_Close")});
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

void gw_show_message(GtkWindow *parent, const char *heading, const char *message)
{
    present_message(parent, heading, message);
}

static void forget_problem(GObject *parent)
{
    g_object_set_data(parent, PROBLEM_KEY, nullptr);
}

void gw_show_problem(GtkWindow *parent, const char *message)
{
    AdwMessageDialog *dialog = g_object_get_data(G_OBJECT(parent), PROBLEM_KEY);
    if (dialog != nullptr) {
        const char *earlier = adw_message_dialog_get_body(dialog);
        g_autofree char *body = g_strconcat(
            earlier, "\n\n", strlen(earlier) < MAX_PROBLEM_BYTES ? message : "…", nullptr);
        if (!g_str_has_suffix(earlier, "\n…"))
            adw_message_dialog_set_body(dialog, body);
        return;
    }
    dialog = present_message(parent, _("That Did Not Work"), message);
    g_object_set_data(G_OBJECT(parent), PROBLEM_KEY, dialog);
    g_signal_connect_object(dialog, "response", G_CALLBACK(forget_problem), parent,
                            G_CONNECT_SWAPPED);
}

static void add_credits(AdwAboutWindow *about, const char *title, const char *lines)
{
    g_auto(GStrv) names = g_strsplit(lines, "\n", -1);
    adw_about_window_add_acknowledgement_section(about, title, (const char **) names);
}

void gw_show_about(GtkWindow *parent)
{
    AdwAboutWindow *about = g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", "Glyphwright",
        "application-icon", GW_APP_ID, "version", GW_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
        "comments",
        _("Make a font from a few words or letters. Everything happens on this computer.\n\n"
          "The translations were made by a machine, and no person has checked them."),
        nullptr);
    add_credits(about, _("The Models Follow These Papers"),
                "DA-Font: Few-Shot Font Generation via Dual-Attention Hybrid Integration\n"
                "GRIF-DM: Generation of Rich Impression Fonts Using Diffusion Models");
    add_credits(about, _("They Learnt From"),
                _("The designers of open fonts in Google Fonts, in Debian and on GitHub\n"
                  "The tags of Google Fonts and of katydecorah/font-library\n"
                  "all-MiniLM-L6-v2, by Sentence Transformers\n"
                  "WordNet 3.0, by Princeton University"));
    add_credits(about, _("Skeleton Fonts"),
                "Noto Sans, Noto Serif\nNoto Sans CJK, Noto Serif CJK\nLXGW WenKai\nRoboto Slab\n"
                "Blankenburg");
    gtk_window_present(GTK_WINDOW(about));
}
