import configparser
import shutil

from heatlock import SAMPLES, ProgramTest


class Settings(ProgramTest):
    def in_force(self, arguments=""):
        settings = configparser.ConfigParser(interpolation=None)
        settings.read_string(self.run_program(f"--print-config {arguments}")[0])
        return settings

    def test_printed_settings_read_back_the_same(self):
        self.write("a.ini", "[audio]\nvolume=35\n[paths]\nstages=/my stages/é\n")
        printed, _ = self.run_program("--print-config --config a.ini --rotate 90 --mode 640x480@60")
        self.write("b.ini", printed)
        self.assertEqual(self.run_program("--print-config --config b.ini")[0], printed)
        self.assertIn("rotate = 90\n", printed)
        self.assertIn("stages = /my stages/é\n", printed)

    def test_the_most_personal_file_wins_and_a_flag_beats_it(self):
        self.write("xdg/heatlock/heatlock.ini", "[audio]\nvolume=10\nmusic=20\n")
        self.write(".config/heatlock/heatlock.ini", "[audio]\nvolume=30\n[display]\nrotate=90\n")
        settings = self.in_force("--rotate 270")
        self.assertEqual(settings["audio"]["volume"], "30")
        self.assertEqual(settings["audio"]["music"], "20")
        self.assertEqual(settings["display"]["rotate"], "270")

    def test_a_named_file_stands_alone(self):
        self.write(".config/heatlock/heatlock.ini", "[audio]\nvolume=30\n")
        self.write("a.ini", "")
        self.assertEqual(self.in_force("--config a.ini")["audio"]["volume"], "80")

    def test_a_named_file_with_a_mistake_is_refused(self):
        self.write("a.ini", "[audio]\n\nvolume = loud\n")
        self.assert_refused("--headless --ticks 1 --config a.ini", "a.ini:3: volume")
        self.assert_refused("--print-config --config a.ini", "a.ini:3: volume")

    def test_a_cabinet_starts_anyway_and_shows_the_mistake(self):
        pictures = []
        for line in "", "volume = loud":
            self.write("a.ini", f"[cabinet]\nkiosk = on\n[audio]\n{line}\n")
            _, errors = self.run_program(
                "--headless --seed 1 --ticks 2 --config a.ini --size 320x240 --screenshot a.png")
            pictures.append((self.home / "a.png").read_bytes())
        self.assertIn("a.ini:4: volume", errors)
        self.assertNotEqual(*pictures)

    def test_a_stages_folder_that_is_not_there_gets_a_warning(self):
        self.write("a.ini", "[paths]\nstages = ~/stages\n")
        _, errors = self.run_program("--headless --ticks 1 --config a.ini")
        self.assertIn(f"a.ini:2: cannot use the stages folder {self.home}/stages: No such", errors)
        for number in range(513):
            self.write(f"stages/{number}.txt", "")
        _, errors = self.run_program("--headless --ticks 1 --config a.ini")
        self.assertRegex(errors, "^heatlock: the menu lists 512 of the 513 extra stages.*\n$")

    def test_an_endless_file_is_refused(self):
        self.assert_refused("--print-config --config /dev/zero", "at most 32768 bytes")

    def test_version_1_saved_data_still_loads(self):
        shutil.copy(SAMPLES / "saved-v1.sav", self.write("data/heatlock.sav", ""))
        scores, _ = self.run_program("--print-scores --data-dir data")
        self.assertEqual(scores, "rocks 1 ABC 12340 wave 3 normal rules 1\n")
        self.assertEqual(self.in_force("--data-dir data")["audio"]["volume"], "55")

    def test_a_file_edited_after_the_menu_wins(self):
        shutil.copy(SAMPLES / "saved-v1.sav", self.write("data/heatlock.sav", ""))
        self.write("a.ini", "[audio]\nvolume = 20\n")
        self.assertEqual(self.in_force("--data-dir data --config a.ini")["audio"]["volume"], "20")

    def test_damaged_data_is_kept_aside_only_by_a_run_that_saves(self):
        saved = self.write("data/heatlock.sav", "not ours")
        self.assertIn("damaged", self.run_program("--print-scores --data-dir data", status=1)[1])
        self.assertEqual(saved.read_text(), "not ours")
        self.run_program("--headless --ticks 1 --data-dir data")
        self.assertEqual((self.home / "data/heatlock.sav.kept-1").read_text(), "not ours")

    def test_play_goes_on_when_nothing_can_be_saved(self):
        self.write("file", "")
        _, errors = self.run_program("--headless --game rocks --ticks 60 --data-dir file/data")
        self.assertEqual(errors.count("cannot save"), 1)

    def test_files_named_as_notepad_names_them_are_read(self):
        for name in "Heatlock.ini", "heatlock.ini.txt", "HEATLOCK.INI.TXT", "heatlock.txt":
            file = self.write(f".config/heatlock/{name}", "[audio]\nvolume=30\n")
            self.assertEqual(self.in_force()["audio"]["volume"], "30", name)
            file.unlink()
        self.write(".config/heatlock/GameControllerDB.txt.txt", "nonsense\n")
        self.assertIn("GameControllerDB.txt.txt:1:", self.run_program("--print-config")[1])

    def test_of_two_such_files_the_unread_one_is_named(self):
        for name, volume in ("ini.txt", 10), ("ini", 30), ("ini.bak", 50):
            self.write(f".config/heatlock/heatlock.{name}", f"[audio]\nvolume={volume}\n")
        printed, errors = self.run_program("--print-config")
        self.assertIn("volume = 30", printed)
        self.assertRegex(errors,
                         "^heatlock: heatlock.ini.txt is not read, because heatlock.ini .*\n$")

    def test_control_codes_reach_the_terminal_as_text(self):
        code = "\x1b[2J\x07\x9b"
        self.write("bad.ini", f"[audio]\nvolume = {code}\n{code} = 1\n{code}\n")
        self.write("good.ini", f"[audio]\ndevice = é{code}\n[bindings]\np1_fire = z on {code}\n")
        for arguments in (f"--{code}", f"--game {code}", code, f"--replay {code}",
                          f"--stage {code}",
                          f"--config {code}", f"--card {code} --list-devices", f"--card {code}",
                          f"--headless --ticks 1 --screenshot {code}/a.png",
                          "--print-config --config bad.ini", "--print-config --config good.ini"):
            said = "".join(self.start(arguments).communicate())
            self.assertIn(r"\x1b[2J\x07\xc2\x9b", said, arguments)
            self.assertNotRegex(said, "[\x1b\x07\x9b]", arguments)
