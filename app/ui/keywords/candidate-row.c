#include "candidate-row.h"

#include "proof.h"

#include <glib/gi18n.h>

constexpr int NARROW_MARGIN = 9;

struct _GwCandidateRow {
    GtkListBoxRow parent_instance;
    GwProof *proof;
    GtkWidget *spinner, *controls;
    GtkLabel *seed;
    GtkActionable *more_like, *pick;
    GwCandidate *candidate;
    GPtrArray *glyphs;
};

G_DEFINE_FINAL_TYPE(GwCandidateRow, gw_candidate_row, GTK_TYPE_LIST_BOX_ROW)

static void bind_action(GtkActionable *widget, const char *action, guint index)
{
    gtk_actionable_set_action_target(widget, "u", index);
    gtk_actionable_set_action_name(widget, action);
}

GwCandidateRow *gw_candidate_row_new(guint index)
{
    GwCandidateRow *self = g_object_new(GW_TYPE_CANDIDATE_ROW, nullptr);
    bind_action(self->pick, "win.pick", index);
    bind_action(self->more_like, "win.more-like", index);
    g_autofree char *name = g_strdup_printf(_("Candidate %u"), index + 1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->proof), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    return self;
}

void gw_candidate_row_set_narrow(GwCandidateRow *self, bool is_narrow)
{
    gtk_orientable_set_orientation(
        GTK_ORIENTABLE(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(self))),
        is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_widget_set_margin_bottom(self->controls, is_narrow ? NARROW_MARGIN : 0);
}

void gw_candidate_row_show_glimpse(GwCandidateRow *self, const GPtrArray *letters)
{
    gtk_widget_set_visible(self->spinner, true);
    gw_proof_set_glyphs(self->proof, letters);
}

void gw_candidate_row_set_candidate(GwCandidateRow *self, GwCandidate *candidate)
{
    self->candidate = gw_candidate_ref(candidate);
    /* The seed alone does not make a candidate that has a parent. */
    g_autofree char *seed = g_strdup_printf(_("Seed %u"), candidate->brief.seed);
    gtk_label_set_text(self->seed, candidate->parent == 0 ? seed : "");
    gtk_widget_set_visible(self->spinner, false);
    gtk_widget_set_visible(self->controls, true);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), true);
}

GwCandidate *gw_candidate_row_get_candidate(GwCandidateRow *self)
{
    return self->candidate;
}

void gw_candidate_row_show_text(GwCandidateRow *self, const char *text, GPtrArray *glyphs)
{
    if (glyphs != nullptr) {
        g_clear_pointer(&self->glyphs, g_ptr_array_unref);
        self->glyphs = g_ptr_array_ref(glyphs);
    }
    if (self->glyphs == nullptr)
        return;
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        GwGlyph *glyph = gw_glyph_array_find(self->glyphs, g_utf8_get_char(c));
        if (glyph != nullptr)
            g_ptr_array_add(shown, glyph);
    }
    gtk_widget_remove_css_class(GTK_WIDGET(self->proof), "dim-label");
    gw_proof_set_glyphs(self->proof, shown);
}

static void gw_candidate_row_finalize(GObject *object)
{
    g_clear_pointer(&GW_CANDIDATE_ROW(object)->candidate, gw_candidate_unref);
    g_clear_pointer(&GW_CANDIDATE_ROW(object)->glyphs, g_ptr_array_unref);
    G_OBJECT_CLASS(gw_candidate_row_parent_class)->finalize(object);
}

static void gw_candidate_row_class_init(GwCandidateRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_candidate_row_finalize;
    g_type_ensure(GW_TYPE_PROOF);
    gtk_widget_class_set_template_from_resource(widget, GW_RESOURCE_PATH "/candidate-row.ui");
    gtk_widget_class_bind_template_child(widget, GwCandidateRow, proof);
    gtk_widget_class_bind_template_child(widget, GwCandidateRow, spinner);
    gtk_widget_class_bind_template_child(widget, GwCandidateRow, controls);
    gtk_widget_class_bind_template_child(widget, GwCandidateRow, seed);
    gtk_widget_class_bind_template_child(widget, GwCandidateRow, more_like);
    gtk_widget_class_bind_template_child(widget, GwCandidateRow, pick);
}

static void gw_candidate_row_init(GwCandidateRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_proof_set_alignment(self->proof, 0);
}
