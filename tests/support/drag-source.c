// A window that offers one file for dragging, as a file manager does: drag-source FILE

#include <gtk/gtk.h>

static void offer(GtkWidget *widget, GdkDragContext *context, GtkSelectionData *data, guint info,
                  guint time, gpointer path) {
  gchar *uris[] = {g_filename_to_uri(path, NULL, NULL), NULL};
  gtk_selection_data_set_uris(data, uris);
}

static void announce(void) { g_print("dragging\n"); }

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  GtkWidget *handle = gtk_event_box_new();
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_window_move(GTK_WINDOW(window), 0, 0);
  gtk_container_add(GTK_CONTAINER(window), handle);
  gtk_drag_source_set(handle, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(handle);
  g_signal_connect(handle, "drag-begin", announce, NULL);
  g_signal_connect(handle, "drag-data-get", G_CALLBACK(offer), argv[1]);
  gtk_widget_show_all(window);
  gtk_main();
}
