"""Marks right and plausibly wrong solutions of every shipped exercise."""
import json
import os
import pathlib

from file_case import FileCase

SOLUTIONS = pathlib.Path(__file__).parent / 'solutions'
BARRIER = 'barrier(CLK_LOCAL_MEM_FENCE);'
GUARD = 'x >= width || y >= height'

# A slip replaces one piece of the solution. It earns a verdict, or is correct and misses a goal.
SLIPS = {
    'invert': [('y * pitch + x * CHANNELS', '(y * width + x) * CHANNELS', 'wrong'),
               ('SAMPLE_MAX', '255', 'wrong'),
               (GUARD, 'x >= width', 'stray')],
    'flip': [('const SAMPLE value', 'const uchar value', 'wrong'),
             ('- x) * CHANNELS + c', '- x) * CHANNELS + CHANNELS - 1 - c', 'wrong'),
             ('width - 1 - x', 'width - x', 'stray')],
    'gray': [('0.299f', '0.3333f', 'wrong'),
             ('3 * i + 2', '3 * i + 3', 'stray'),
             ('0.5f;', '0.5f', 'build-error')],
    'add': [('min(a[i] + b[i], 255)', 'a[i] + b[i]', 'wrong'),
            ('i < count', 'i <= count', 'stray'),
            ('b[i]', 'a[i]', 'wrong')],
    'transpose': [('x * height + y', 'y * width + x', 'wrong'),
                  ('x * height + y', 'x * width + y', 'stray'),
                  ('//@ output height width\n', '', 'wrong')],
    'tiled-transpose': [(BARRIER, '', 'race'),
                        ('= tile[i][j]', '= tile[j][i]', 'wrong'),
                        ('top + i < height && ', '', 'stray'),
                        ('[32][33]', '[32][32]', 'no-bank-conflict')],
    'tiled-mean': [(BARRIER, '', 'race'),
                   ('    for (int n =', f'    if ({GUARD}) return;\n    for (int n =', 'race'),
                   ('sum / 25', 'sum / 24', 'wrong'),
                   ('tile[j + dy][i + dx]',
                    'in[clamp(y + dy - 2, 0, height - 1) * width + clamp(x + dx - 2, 0, width - 1)]', 'reads')],
    'gaussian': [('ceil(3 * sigma)', '3 * sigma', 'wrong'),
                 ('(2 * sigma * sigma)', '8.0f', 'wrong'),
                 ('blur(between, output', 'blur(input, output', 'wrong')],
    'histogram': [('atomic_inc(&own[pixels[k]])', 'own[pixels[k]]++', 'race'),
                  (BARRIER + ' // counted', '', 'race'),
                  ('k < total', 'k < total - 1', 'wrong'),
                  ('ceil(width * height / 16)', 'width * height', 'atomics')],
    'reduction': [(BARRIER, '', 'race'),
                  ('stride > 0', 'stride > 1', 'wrong'),
                  ('128; stride > 0; stride /= 2) {\n        ' + BARRIER + '\n        if (i < stride)',
                   '1; stride < get_local_size(0); stride *= 2) {' + BARRIER + 'if (i % (2 * stride) == 0)',
                   'correct'),
                  ('k < count', 'k <= count', 'stray')],
    'scan': [(BARRIER + ' // read', '', 'race'),
             ('before + sum', 'sum', 'wrong'),
             ('i >= distance ? part[i - distance] : 0', 'part[i - distance]', 'stray')],
    'life': [('around = -alive', 'around = 0', 'wrong'),
             ('//@ repeat generations', '//@ repeat 1', 'wrong'),
             ('column >= 0 && ', '', 'stray')],
}


class ExercisesTest(FileCase):
    def test_every_exercise_has_slips(self):
        self.assertEqual([each['name'] for each in json.loads(self.cli('exercises', '--json'))], list(SLIPS))

    def check(self, name):
        solution = (SOLUTIONS / f'{name}.cl').read_text()
        files = {'right.cl': (solution, 'correct'),
                 'starter.cl': (self.cli('exercises', name, '--starter'), 'wrong'),
                 'starter.cu': (self.cli('exercises', name, '--starter', '--cuda'), 'wrong')}
        for number, (piece, slip, outcome) in enumerate(SLIPS[name]):
            self.assertIn(piece, solution)
            files[f'slip{number}.cl'] = solution.replace(piece, slip), outcome
        os.mkdir('class')
        for file, (text, _) in files.items():
            pathlib.Path('class', file).write_text(text)
        marks = json.loads(self.cli('grade', name, 'class', '--json', status=1))['submissions']
        outcomes = {}
        for mark in marks:
            unmet = [goal['goal'] for goal in mark['goals'] if goal['state'] != 'met' and goal['goal'] != 'speed']
            outcomes[os.path.basename(mark['file'])] = \
                ' '.join(unmet) if unmet and mark['verdict'] == 'correct' else mark['verdict']
        self.assertEqual(outcomes, {file: outcome for file, (_, outcome) in files.items()},
                         json.dumps(marks, indent=1))


for exercise in SLIPS:
    setattr(ExercisesTest, 'test_' + exercise.replace('-', '_'), lambda self, name=exercise: self.check(name))
