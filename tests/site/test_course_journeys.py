"""This test takes a student and the staff through a course's pages, in headless Chromium."""

from selenium.webdriver.support.select import Select

from browser import BrowserSite
from course_site import CourseSite, week
from harness import RIGHT, SMALL_ONLY


class CourseJourneysTest(BrowserSite, CourseSite):
    def become(self, name):
        self.browser.delete_all_cookies()
        self.log_in(name)

    def test_late_work_a_comment_an_override_and_an_extension(self):
        self.start_course(week(1, -8.5, late_penalty="10% per day", attempts=3), week(2, -1))
        self.hand_in("bob", SMALL_ONLY, "w2")

        self.become("ada")
        self.await_text("main", "Week 1")
        self.find("[href='/problems/w1']").click()
        self.await_text("#submit", "that costs 20%")
        self.await_text("#deadline", "0 of 3")
        self.type_code(RIGHT)
        Select(self.find("[name=language]")).select_by_value("python")
        self.press("Submit")
        self.await_text("#result", "loses 20% and counts for 80")
        self.press("See the grade")
        self.await_text("#total", "80 / 200")
        self.assertNotIn("Standings", self.find("header.top").text)

        self.become("tom")
        self.press("Grades")
        self.await_text("#grades", "Bob Lee bob 40 / 200")
        self.find("[href='/admin/grades/2#problem-w1']").click()
        self.press("#2")
        self.find("[name=text]").send_keys("Neat")
        self.press("Add the comment")
        self.press("See the grade")
        self.find("#problem-w2 summary").click()
        self.find("#problem-w2 [name=score]").send_keys("55")
        self.find("#problem-w2 [name=reason]").send_keys("Shown in class")
        self.find("#problem-w2 [value=set]").click()
        self.await_text("#total", "135 / 200")

        self.become("olga")
        self.browser.get(self.url + "/admin/grades/2")
        self.press("Give an extension")
        Select(self.find("[name=problem]")).select_by_visible_text("All of Week 1")
        self.find("[name=extra]").send_keys("1d")
        self.press("Save")
        self.press("Make the change")

        self.become("ada")
        self.press("Grades")
        self.await_text("#total", "145 / 200")
        self.await_text("#problem-w1", "Extended")
        self.await_text("#problem-w2", "Shown in class")
        self.mark_page()
        self.adjust("tom", "ada", "w2", was="55 (Shown in class)", decision="excuse", reason="Ill")
        self.await_text("#total", "90 / 100")
        self.assert_not_reloaded()
        self.press("1 comment")
        self.await_text("#comments", "Neat")
