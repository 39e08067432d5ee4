pb_library(gui
    SOURCES arrangements.cpp banner.cpp budget_outlook.cpp budget_panel.cpp compare_panel.cpp
            design.cpp design_files.cpp diagnosis_box.cpp equation_table.cpp experiment_panel.cpp
            glimpse.cpp main_window.cpp monitor_panel.cpp preview.cpp run_details.cpp run_list.cpp
            run_status.cpp runner.cpp runs_model.cpp submitter.cpp trials_model.cpp trials_table.cpp
            tuner_comparison.cpp tuner_panel.cpp yaml_panel.cpp
            dispatcher.cpp run_tree.cpp studies_model.cpp study_clock.cpp study_panel.cpp
            run_feed.cpp
            study_status.cpp
            closing.cpp drafts.cpp drops.cpp end_notice.cpp queue_panel.cpp recent_files.cpp
            run_commands.cpp start_page.cpp time_left.cpp
            bundle_dialog.cpp compared_runs.cpp results_model.cpp results_table.cpp
    PRECOMPILED widgets
    PUBLIC pb_engine pb_widgets)
set_target_properties(pb_gui PROPERTIES AUTOMOC ON)
pb_program(privacybench-gui SOURCES main.cpp PRECOMPILED widgets LINKS pb_gui)
add_dependencies(privacybench-gui privacybench)
