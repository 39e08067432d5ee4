pb_library(widgets
    SOURCES annotations.cpp data_preview.cpp export_dialog.cpp figure_export.cpp figure_view.cpp
            grid_editor.cpp grid_rows.cpp setting_slider.cpp settings_form.cpp shapes.cpp theme.cpp
            figure_csv.cpp font_subset.cpp label_places.cpp legend.cpp marker_stamps.cpp scales.cpp
            figure_editor.cpp scatter_controls.cpp
            mapping_editor.cpp
            crosshair.cpp labels.cpp plot_controls.cpp plot_view.cpp setting_hints.cpp
            bundle_export.cpp
    PRECOMPILED widgets
    PUBLIC pb_analysis pb_config pb_report QCustomPlot
    PRIVATE Qt6::Svg)
set_target_properties(pb_widgets PROPERTIES AUTOMOC ON)
