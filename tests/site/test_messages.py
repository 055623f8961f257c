"""These tests change and withdraw messages, and check who is told."""

from client import Stream
from harness import SiteTest


def answers_for(client):
    return [one["answer"] for one in client.get("/api/v1/messages").json["messages"]]


class MessagesTest(SiteTest):
    def setUp(self):
        super().setUp()
        self.serve("--workers=0")
        self.admin, self.ada, self.bob = map(self.browser_of, ("admin", "ada", "bob"))

    def test_an_answer_that_is_made_private_goes_from_other_pages(self):
        self.ada.post("/messages", text="May n be 0?")
        self.admin.post("/admin/messages/1/answer", text="No", public="yes")
        self.assertEqual(answers_for(self.bob), ["No"])
        with Stream(self.bob) as stream:
            self.admin.post("/admin/messages/1/answer", text="Only for you")
            heard = stream.until("event: messages")
        self.assertNotIn("Only for you", heard)
        self.assertEqual((answers_for(self.ada), answers_for(self.bob)), (["Only for you"], []))

    def test_an_answer_that_one_has_not_seen_is_not_replaced(self):
        self.enrol("main", "grace", role="assistant")
        self.ada.post("/messages", text="May n be 0?")
        form = self.admin.get("/messages").form("/admin/messages/1")
        self.browser_of("grace").post("/admin/messages/1/answer", text="No")
        refusal = self.admin.post("/admin/messages/1/answer", **form, text="My long answer")
        self.assertRegex(refusal.text, "Somebody else has just answered.* My long answer")
        self.assertEqual(answers_for(self.ada), ["No"])

    def test_an_announcement_is_edited_and_withdrawn(self):
        self.admin.post("/admin/announcements", text="Lunch at one")
        self.admin.post("/admin/announcements/1", text="Lunch at two")
        self.assertEqual(answers_for(self.ada), ["Lunch at two"])
        for _ in range(2):
            self.assertEqual(self.admin.post("/admin/announcements/1/withdraw").status, 303)
        self.assertEqual(self.admin.post("/admin/announcements/1", text="Back").status, 409)
        self.assertEqual(answers_for(self.ada), [])
        self.assertNotIn("Lunch", self.ada.get("/").text)
