#include "gui/shell/diagram-page.h"

#include <math.h>

#include "gui/draw/diagram-layout.h"
#include "gui/draw/diagram-picture.h"
#include "gui/shell/diagram-form.h"
#include "gui/widgets/diagram-editor.h"
#include "gui/widgets/text-pane.h"

#define NONE PONDER_DIAGRAM_NONE
#define MOST_FORM_LINES 8
#define TEXT_WIDTH 230
#define LEAST_PRINTED 720 /* pixels across */
#define MOST_PRINTED 2400

typedef struct
{
  PonderDiagramEditor *editor;
  PonderTextPane *pane;
  guint tool;

  PonderDiagram *diagram;
  char *text;  /* as it was read: the diagram's lines are offsets in this */
  char *moved; /* the same with the nodes where they have been moved since, or NULL */
} PonderDiagramPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PonderDiagramPage, ponder_diagram_page, PONDER_TYPE_PAGE)

static PonderDiagramPagePrivate *
get_private (gpointer self)
{
  return ponder_diagram_page_get_instance_private (self);
}

PonderDiagram *
ponder_diagram_page_get_diagram (PonderDiagramPage *self)
{
  return get_private (self)->diagram;
}

const char *
ponder_diagram_page_get_text (PonderDiagramPage *self)
{
  return get_private (self)->text;
}

void
ponder_diagram_page_redraw (PonderDiagramPage *self)
{
  ponder_diagram_editor_redraw (get_private (self)->editor);
}

gboolean
ponder_diagram_print (PonderPaper *paper, PonderDiagram *diagram, PonderReader *reader,
                      GError **error)
{
  double width = CLAMP (200 * sqrt (diagram->n_nodes), LEAST_PRINTED, MOST_PRINTED);

  if (diagram->is_too_large)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("This problem is too large to draw"));
  ponder_diagram_text_place (ponder_reader_text (reader).text, diagram);
  ponder_diagram_lay_out (diagram);
  ponder_paper_begin (paper, width, 0.75 * width);

  PonderDiagramView view = ponder_diagram_view_fit (diagram, paper->width, paper->height);
  ponder_diagram_draw (paper->cr, diagram, &view, paper->palette, PONDER_DIAGRAM_NOTHING);
  return TRUE;
}

static gboolean
take_problem (PonderDiagramPage *self, PonderReader *reader, gboolean keeps_view, GError **error)
{
  PonderDiagramPagePrivate *priv = get_private (self);
  PonderDiagram *diagram = PONDER_DIAGRAM_PAGE_GET_CLASS (self)->read (self, reader, error);

  if (diagram == NULL)
    return FALSE;

  g_autoptr (PonderDiagram) before = priv->diagram;
  g_free (priv->text);
  g_clear_pointer (&priv->moved, g_free);
  priv->text = g_strdup (ponder_reader_text (reader).text);
  priv->diagram = diagram;
  ponder_diagram_text_place (priv->text, diagram);
  ponder_diagram_lay_out (diagram);
  ponder_diagram_editor_set (priv->editor, diagram, keeps_view);
  ponder_page_clear_run (PONDER_PAGE (self));
  return TRUE;
}

static gboolean
read_problem (PonderPage *page, PonderReader *reader, GError **error)
{
  if (!take_problem (PONDER_DIAGRAM_PAGE (page), reader, FALSE, error))
    return FALSE;
  ponder_text_pane_set (get_private (page)->pane, get_private (page)->text);
  return TRUE;
}

static char *
write_problem (PonderPage *page)
{
  return g_strdup (get_private (page)->moved != NULL ? get_private (page)->moved
                                                     : get_private (page)->text);
}

/* An edit. A warning stays above the picture until the next. */
static gboolean
take_text (PonderDiagramPage *self, const char *text, gboolean keeps_view, GError **error)
{
  g_autoptr (PonderReader) reader = ponder_reader_new_for_text (_ ("Text"), text, error);

  if (reader == NULL || !take_problem (self, reader, keeps_view, error))
    return FALSE;

  GPtrArray *warnings = ponder_reader_warnings (reader);
  ponder_page_edited (PONDER_PAGE (self));
  ponder_page_complain (PONDER_PAGE (self), warnings->len > 0 ? warnings->pdata[0] : NULL);
  return TRUE;
}

/* Reads what has been typed. FALSE if there was any, since the diagram may now be another. */
static gboolean
settle_draft (PonderDiagramPage *self)
{
  g_autofree char *draft = ponder_text_pane_get_draft (get_private (self)->pane);
  g_autoptr (GError) error = NULL;

  if (draft != NULL && take_text (self, draft, FALSE, &error))
    ponder_text_pane_accept (get_private (self)->pane);
  if (error != NULL)
    ponder_page_complain (PONDER_PAGE (self), error->message);
  return draft == NULL;
}

/* A draft with a fault goes as it is, to be refused, and not the last text that had none. */
static void
to_params (PonderPage *page, const PonderAction *action, JsonObject *params)
{
  settle_draft (PONDER_DIAGRAM_PAGE (page));
  PONDER_PAGE_CLASS (ponder_diagram_page_parent_class)->to_params (page, action, params);

  g_autofree char *draft = ponder_text_pane_get_draft (get_private (page)->pane);
  if (draft != NULL)
    json_object_set_string_member (ponder_json_object (params, "file"), "text", draft);
}

/* NULL while a draft is in the way. */
static PonderRewrite *
begin_edit (PonderDiagramPage *self)
{
  return settle_draft (self)
             ? ponder_rewrite_new (get_private (self)->text, get_private (self)->diagram,
                                   &PONDER_DIAGRAM_PAGE_GET_CLASS (self)->format)
             : NULL;
}

static gboolean
try_edit (PonderDiagramPage *self, PonderRewrite *rewrite, gboolean keeps_places, GError **error)
{
  g_autofree char *text = ponder_rewrite_finish (rewrite, keeps_places);

  if (!take_text (self, text, keeps_places, error))
    return FALSE;
  ponder_text_pane_set (get_private (self)->pane, get_private (self)->text);
  return TRUE;
}

static gboolean
end_edit (PonderDiagramPage *self, PonderRewrite *rewrite, gboolean keeps_places)
{
  g_autoptr (GError) error = NULL;

  if (!try_edit (self, rewrite, keeps_places, &error))
    ponder_page_complain (PONDER_PAGE (self), error->message);
  return error == NULL;
}

static void
on_moved (gpointer self)
{
  PonderDiagramPagePrivate *priv = get_private (self);
  g_autoptr (PonderRewrite) rewrite = begin_edit (self);

  if (rewrite == NULL)
    return;
  g_free (priv->moved);
  priv->moved = ponder_rewrite_finish (rewrite, TRUE);
  ponder_text_pane_set (priv->pane, priv->moved);
  ponder_page_rearranged (self);
}

static void
on_tidy (PonderDiagramPage *self)
{
  g_autoptr (PonderRewrite) rewrite = begin_edit (self);

  if (rewrite != NULL)
    end_edit (self, rewrite, FALSE);
}

/* The offsets of the statements that give a part. A node with an owner is given by its edges. */
static GArray *
list_lines (const PonderDiagram *diagram, PonderDiagramPart part)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (gssize));

  if (part.edge != NONE)
    return g_array_append_val (lines, diagram->edges[part.edge].line);
  if (diagram->nodes[part.node].line >= 0)
    g_array_append_val (lines, diagram->nodes[part.node].line);
  for (guint32 i = 0; diagram->nodes[part.node].is_minor && i < diagram->n_edges; i++)
    if (diagram->edges[i].tail == part.node)
      g_array_append_val (lines, diagram->edges[i].line);
  return lines;
}

/* NULL for an edge, and for a node with an owner. */
static const char *
get_free_name (const PonderDiagram *diagram, PonderDiagramPart part)
{
  return part.node != NONE && !diagram->nodes[part.node].is_minor ? diagram->nodes[part.node].name
                                                                  : NULL;
}

static void
on_erased (PonderDiagramPart part, gpointer self)
{
  g_autoptr (PonderRewrite) rewrite = begin_edit (self);

  if (rewrite == NULL)
    return;

  const char *name = get_free_name (get_private (self)->diagram, part);
  g_autoptr (GArray) lines = list_lines (get_private (self)->diagram, part);
  if (name != NULL)
    ponder_rewrite_rename (rewrite, name, NULL);
  for (guint i = 0; name == NULL && i < lines->len; i++)
    ponder_rewrite_set_line (rewrite, g_array_index (lines, gssize, i), "");
  end_edit (self, rewrite, TRUE);
}

static void
on_applied (GtkWidget *form, gpointer self)
{
  g_autoptr (PonderRewrite) rewrite = begin_edit (self);
  g_autoptr (GError) error = NULL;

  if (rewrite != NULL
      && !(ponder_diagram_form_read (form, get_private (self)->diagram, rewrite, &error)
           && try_edit (self, rewrite, TRUE, &error)))
    ponder_diagram_form_complain (form, error->message);
}

static void
on_opened (PonderDiagramPart part, gpointer self)
{
  PonderDiagramPagePrivate *priv = get_private (self);
  PonderDiagramPageClass *class = PONDER_DIAGRAM_PAGE_GET_CLASS (self);

  if (!settle_draft (self))
    return;

  g_autoptr (GArray) lines = list_lines (priv->diagram, part);
  GtkWidget *form = ponder_diagram_form_new (get_free_name (priv->diagram, part), on_applied, self);
  for (guint i = 0; i < MIN (lines->len, MOST_FORM_LINES); i++)
    ponder_diagram_form_add_line (
        form, g_array_index (lines, gssize, i),
        ponder_statement_at (priv->text, (gsize) g_array_index (lines, gssize, i)));
  if (lines->len == 0 && class->offer_line != NULL)
    {
      g_autofree char *offered = class->offer_line (&priv->diagram->nodes[part.node]);
      ponder_diagram_form_add_line (form, -1, ponder_statement_at (offered, 0));
    }
  ponder_diagram_editor_pop_up (priv->editor, part, form);
}

/* A to Z, then A1 and so on. */
static char *
invent_name (const PonderDiagram *diagram)
{
  for (guint i = 0;; i++)
    {
      g_autofree char *name = g_strdup_printf ("%c%.0u", 'A' + i % 26, i / 26);
      if (ponder_diagram_find_node (diagram, name) == NONE)
        return g_steal_pointer (&name);
    }
}

/* What has just been added is likely to need a name or a number. */
static void
open_newest (PonderDiagramPage *self, const char *new_node)
{
  const PonderDiagram *diagram = get_private (self)->diagram;
  PonderDiagramPart part = PONDER_DIAGRAM_NOTHING;

  if (new_node != NULL)
    part.node = ponder_diagram_find_node (diagram, new_node);
  for (guint32 i = 0; new_node == NULL && i < diagram->n_edges; i++)
    if (part.edge == NONE || diagram->edges[i].line > diagram->edges[part.edge].line)
      part.edge = i;
  if (part.node != NONE || part.edge != NONE)
    on_opened (part, self);
}

static void
on_connected (guint32 tail, guint32 head, PonderPoint place, gpointer self)
{
  g_autoptr (PonderRewrite) rewrite = begin_edit (self);
  const PonderDiagram *diagram = get_private (self)->diagram;

  if (rewrite == NULL || diagram->is_too_large || (head != NONE && diagram->nodes[head].is_minor))
    return;

  g_autofree char *new_node = head == NONE ? invent_name (diagram) : NULL;
  g_autoptr (GString) lines = g_string_new (NULL);
  PONDER_DIAGRAM_PAGE_GET_CLASS (self)->connect (
      self, tail != NONE ? &diagram->nodes[tail] : NULL,
      head != NONE ? diagram->nodes[head].name : new_node, head == NONE, lines);
  ponder_rewrite_set_line (rewrite, -1, lines->str);
  if (new_node != NULL)
    ponder_rewrite_place (rewrite, new_node, place.x, place.y);
  if (end_edit (self, rewrite, TRUE))
    open_newest (self, new_node);
}

static void
on_used (guint tool, guint32 node, gpointer self)
{
  g_autoptr (PonderRewrite) rewrite = begin_edit (self);

  if (rewrite == NULL)
    return;
  PONDER_DIAGRAM_PAGE_GET_CLASS (self)->use_tool (self, tool, node, rewrite);
  end_edit (self, rewrite, TRUE);
}

static void
add_tools (PonderDiagramPage *self, const char *const *own)
{
  PonderDiagramPagePrivate *priv = get_private (self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GtkWidget *tidy = ponder_button_new (_ ("Tidy"), NULL, NULL);
  GtkWidget *text = gtk_toggle_button_new_with_label (_ ("Text"));

  g_strv_builder_add_many (builder, N_ ("Move"), N_ ("Connect"), N_ ("Erase"), NULL);
  if (own != NULL)
    g_strv_builder_addv (builder, (const char **) own);

  g_auto (GStrv) names = g_strv_builder_end (builder);
  ponder_page_add_tool (PONDER_PAGE (self),
                        ponder_tools_new ((const char *const *) names, &priv->tool));
  gtk_widget_set_tooltip_text (tidy, _ ("Lay the picture out afresh"));
  g_signal_connect_swapped (tidy, "clicked", G_CALLBACK (on_tidy), self);
  ponder_page_add_tool (PONDER_PAGE (self), tidy);
  ponder_set_accessible_name (text, _ ("Text"));
  gtk_widget_set_tooltip_text (text, _ ("Show the file’s text, and type in it"));
  g_object_bind_property (text, "active", priv->pane, "visible", G_BINDING_SYNC_CREATE);
  ponder_page_add_tool (PONDER_PAGE (self), text);
}

/* The class is known only now, and the frame opens an example as this ends. */
static void
constructed (GObject *object)
{
  static const PonderDiagramHandlers handlers = { on_moved, on_connected, on_erased, on_opened,
                                                  on_used };
  PonderDiagramPage *self = PONDER_DIAGRAM_PAGE (object);
  PonderDiagramPagePrivate *priv = get_private (self);

  priv->editor = ponder_diagram_editor_new (_ ("Diagram"), &handlers, &priv->tool, self);
  priv->pane = g_object_new (PONDER_TYPE_TEXT_PANE, "width-request", TEXT_WIDTH, NULL);
  g_signal_connect_swapped (priv->pane, "typed", G_CALLBACK (settle_draft), self);
  ponder_page_set_view (PONDER_PAGE (self),
                        g_object_new (GTK_TYPE_PANED, "start-child", priv->editor, "end-child",
                                      priv->pane, "resize-end-child", FALSE, "shrink-end-child",
                                      FALSE, "shrink-start-child", FALSE, NULL));
  add_tools (self, PONDER_DIAGRAM_PAGE_GET_CLASS (self)->tools);
  G_OBJECT_CLASS (ponder_diagram_page_parent_class)->constructed (object);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&get_private (object)->diagram, ponder_diagram_free);
  g_free (get_private (object)->text);
  g_free (get_private (object)->moved);
  G_OBJECT_CLASS (ponder_diagram_page_parent_class)->finalize (object);
}

static void
ponder_diagram_page_class_init (PonderDiagramPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = constructed;
  G_OBJECT_CLASS (class)->finalize = finalize;
  PONDER_PAGE_CLASS (class)->read = read_problem;
  PONDER_PAGE_CLASS (class)->write = write_problem;
  PONDER_PAGE_CLASS (class)->to_params = to_params;
}

static void
ponder_diagram_page_init (PonderDiagramPage *self)
{
}
