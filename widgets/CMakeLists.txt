pb_library(widgets
    SOURCES annotations.cpp data_preview.cpp export_dialog.cpp figure_export.cpp figure_view.cpp
            setting_slider.cpp settings_form.cpp shapes.cpp theme.cpp
            bundle_export.cpp
    PRECOMPILED widgets
    PUBLIC pb_analysis pb_config pb_report QCustomPlot)
set_target_properties(pb_widgets PROPERTIES AUTOMOC ON)
