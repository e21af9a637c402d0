"""`grade` on folders as course systems export them, and on a lecturer's own exercise."""
import csv
import json
import os
import pathlib
import re

from file_case import FileCase, bytes_of

FLIP = (pathlib.Path(__file__).parent / 'solutions' / 'flip.cl').read_text()
STORE = 'dst[y * pitch + x * CHANNELS + c] = value;'
MANUAL = (pathlib.Path(__file__).parents[2] / 'docs' / 'exercises.md').read_text()


def put(name, text, encoding='utf-8'):
    path = pathlib.Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))


def block_of_manual(language, number=0):
    return re.findall(f'```{language}\n(.*?)```', MANUAL, re.DOTALL)[number]


class GradingTest(FileCase):
    def grade(self, *arguments, status=1):
        report = json.loads(self.cli('grade', *arguments, '--json', status=status))
        return report, {os.path.relpath(each['file'], 'class'): each for each in report['submissions']}

    def test_every_verdict_in_an_exported_folder(self):
        cuda = self.cli('exercises', 'flip', '--starter', '--cuda')
        files = {
            'Ann Lee_101_assignsubmission_file_/flip (1).CL': (FLIP.replace('\n', '\r\n'), 'correct'),
            '李雷/homework/flip.cu': (cuda.replace('to = y * pitch + x', 'to = y * pitch + (width - 1 - x)'),
                                    'correct'),
            '=cmd(), "x".cl.txt': (FLIP.replace(STORE, ''), 'wrong'),
            'own check.cl': ('//@ check copy\n' + FLIP.replace('width - 1 - x', 'x'), 'wrong'),
            'race.cl': (FLIP.replace(STORE, STORE + ' dst[0] = value;'), 'race'),
            'stray.cl': (FLIP.replace(STORE, STORE + ' dst[height * pitch] = value;'), 'stray'),
            'crash.cl': (FLIP.replace(STORE, 'dst[(long)width << 40] = value;'), 'crash'),
            'endless.cl': (FLIP.replace(STORE, 'while (width > 0) { *(volatile global SAMPLE*)dst = 1; }'),
                           'timeout'),
            'empty.cl': ('', 'build-error'),
            'greedy.cl': ('//@ buffer all float 900000000\n//@ launch k(all) over 1\n'
                          'kernel void k(global float* a) {}',
                          'build-error'),
            'thief.cl': ('#include "utf16.cl"\n', 'build-error'),
            'zz last/flip.cl': ('#include "mirror.h"\n' + FLIP.replace('width - 1 - x', 'MIRROR'), 'correct')}
        for name, (text, _) in files.items():
            put(f'class/{name}', text)
        put('class/utf16.cl', FLIP, 'utf-16')
        put('class/zz last/mirror.h', '#define MIRROR (width - 1 - x)\n')
        for name in 'report.pdf', '.DS_Store', '__MACOSX/flip.cl', '._flip.cl':
            put(f'class/{name}', 'no kernel')
        os.symlink('utf16.cl', 'class/link.cl')

        report, marks = self.grade('flip', 'class', '--time-limit', '4', '--csv', 'marks.csv',
                                   '--chart', 'marks.svg')

        self.assertEqual({name: mark['verdict'] for name, mark in marks.items()},
                         {'utf16.cl': 'correct'} | {name: verdict for name, (_, verdict) in files.items()})
        self.assertEqual(report['skipped'], ['class/link.cl', 'class/report.pdf', 'class/zz last/mirror.h'])
        self.assertRegex(marks['race.cl']['message'], r'^Line \d+: A race')
        self.assertIn('buffers', marks['greedy.cl']['message'])
        self.assertIsNone(marks['race.cl']['kernel_ns'])
        ranked = sorted((mark for mark in marks.values() if mark['place']), key=lambda mark: mark['kernel_ns'])
        places = [mark['place'] for mark in ranked]
        self.assertEqual(len(places), 4)
        self.assertEqual(places, [places.index(place) + 1 for place in sorted(places)])
        self.assertEqual([mark['tied'] for mark in ranked], [places.count(place) > 1 for place in places])
        with open('marks.csv', newline='', encoding='utf-8') as table:
            rows = {row['file']: row['verdict'] for row in csv.DictReader(table)}
        self.assertEqual((len(rows), rows['\'=cmd(), "x".cl.txt']), (len(marks), 'wrong'))
        self.assertIn(b'Correct: 4 of 13', bytes_of('marks.svg'))

    def test_pixels_are_fresh_each_time(self):
        put('class/blank.cl', FLIP.replace(STORE, ''))
        messages = {self.grade('flip', 'class')[1]['blank.cl']['message'] for _ in range(4)}
        self.assertGreater(len(messages), 1)

    def write_own_exercise(self):
        put('upside-down/exercise.json', block_of_manual('json'))
        put('upside-down/starter.cl', FLIP.replace(STORE, ''))

    def test_the_manuals_exercise_and_autograder(self):
        self.write_own_exercise()
        self.assertIn('upside down', self.cli('exercises', 'upside-down'))
        put('class/right.cl', FLIP.replace('src[y * pitch + (width - 1 - x)', 'src[(height - 1 - y) * pitch + x'))
        _, marks = self.grade('upside-down/exercise.json', 'class/right.cl', status=0)
        self.assertEqual([goal['state'] for goal in marks['right.cl']['goals']][:2], ['met', 'met'])

        script = block_of_manual('bash').replace('/autograder/', '')
        script = script.replace('gridlens-cli', os.environ['GRIDLENS_CLI'])
        os.mkdir('results')
        for text, score in (FLIP, 1), (FLIP.replace(STORE, ''), 0):
            put('submission/flip.cl', text)
            put('run_autograder', script)
            self.assertEqual(os.system('bash run_autograder'), 0)
            results = json.loads(bytes_of('results/results.json'))
            self.assertEqual(results['score'], score)
            self.assertIn('flip.cl', results['output'])

    def test_a_wrong_exercise_file_names_its_fault(self):
        self.write_own_exercise()
        put('class/flip.cl', FLIP)
        good = json.loads(block_of_manual('json'))
        for change, words in [({'format': 2}, 'newer'), ({'tolerence': 1}, 'tolerence'),
                              ({'starter': 'gone.cl'}, 'starter'), ({'reference': 'flip-w'}, 'flip-w'),
                              ({'cases': [{'image': '999x999:rgb8'}]}, '2,048 pixels'),
                              ({'cases': [{'image': 'large'}]}, 'cases[0].image'),
                              ({'goals': [{'goal': 'reads'}]}, 'goals[0].most'), ({'name': '../x'}, 'name'),
                              ({'reference': 'add'}, 'reference cannot run')]:
            put('upside-down/exercise.json', json.dumps(good | change))
            self.assertIn(words, self.cli('grade', 'upside-down', 'class', status=1))

    def test_refusals(self):
        os.mkdir('class')
        self.assertIn("Did you mean", self.cli('grade', 'flop', 'class', status=2))
        self.assertIn('no .cl or .cu file', self.cli('grade', 'flip', 'class', status=1))
        self.assertIn('gone', self.cli('grade', 'flip', 'gone', status=1))
        put('class/flip.cl', FLIP)
        self.cli('grade', 'flip', 'class', '--csv', 'class/flip.cl', status=2)
        self.assertEqual(bytes_of('class/flip.cl').decode(), FLIP)
