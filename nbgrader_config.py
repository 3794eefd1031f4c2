# Keep this file free of imports: nbgrader only logs an error here, then grades unconfined.
c = get_config()

c.CourseDirectory.course_id = "gradient-descent"
# c.Exchange.root = "/srv/nbgrader/exchange"

# Decides who gets which numbers. It cannot change once an assignment is out.
c.Autograder.salt = "public-example"
# Plain nbgrader assignments that stock nbgrader is to grade, with no sandbox.
c.Autograder.ordinary_assignments = []

c.GenerateAssignment.preprocessors.insert(4, "autograder.plugins.release.BlankStudentId")
c.ExchangeFactory.collect = "autograder.plugins.exchange.CollectWithoutLinks"
c.ExchangeFactory.release_feedback = "autograder.plugins.exchange.ReleaseFeedback"
c.Autograde.exporter_class = "autograder.plugins.autograde.ConfinedGrading"
c.GenerateFeedback.exporter_class = "autograder.plugins.feedback.FeedbackExporter"
c.ExportApp.plugin_class = "autograder.plugins.export.GradesExport"
