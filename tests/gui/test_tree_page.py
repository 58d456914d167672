"""The Game Tree page."""


def test_stepping_through_a_cut_off(workbench):
    window = workbench("--page", "tree")
    window.press("Run")
    window.press("Last Step")
    window.says("^Worth 3, with 2 of 9 leaves pruned")
    window.says("The root is worth 3. Max chooses B")
    window.keys(*["Left"] * 7)
    window.says("Step 9 of 16: Cut off at C, since α = 3 ≥ β = 2")


def test_editing_by_text_and_by_keyboard(workbench):
    window = workbench("--page", "tree")
    window.fill("Tree", "[[1,2],[3")
    window.says("never closed")
    window.keys("comma", "4", "bracketright", "bracketright")

    # A corner of the picture, which selects no node.
    x, y, _, _ = window.bounds(window.find("Game tree", "image"))
    window.click(x + 5, y + 5)
    assert window.problem() == "[[1,2],[3,4]]\n"
    window.keys("Down", "Down", "Down", "Right", "minus", "7", "Return")
    assert window.problem() == "[[1,-7],[3,4]]\n"
    window.keys("Insert", "Up", "Up", "Right", "Down", "Delete")
    assert window.problem() == "[[1,[-7,0]],[4]]\n"
    window.keys("ctrl+z")
    assert window.problem() == "[[1,[-7,0]],[3,4]]\n"


def test_a_job_on_a_tree_too_large_to_show_whole(home, workbench):
    tree = str([[[[i * j % 11, k] for k in range(5)] for j in range(30)] for i in range(3)])
    words = ["tree", "solve", home.write("tree.txt", tree), "--layers", "min,max", "--trace"]
    record = home.json(*words)
    window = workbench("--job", record["id"])
    window.says(f"^Worth {record['result']['value']}, with .* of 900 leaves")
    window.says("Min chooses")
    window.press("First Step")
    window.says("Step 1 of .*Enter A, where Min")
    window.quit()
