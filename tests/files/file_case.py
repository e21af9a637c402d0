"""What the suites of this folder share. Each test works in an empty folder of its own."""
import json
import os
import subprocess
import tempfile
import unittest

import numpy as np
from PIL import Image


def noise(shape, dtype=np.uint8):
    values = np.random.default_rng(1).random(shape)
    return (values if np.dtype(dtype).kind == 'f' else values * np.iinfo(dtype).max).astype(dtype)


def quadrants(width=96, height=64):
    """Four flat colours, which survive lossy codecs and show every turn and mirror."""
    picture = np.empty((height, width, 3), np.uint8)
    picture[:height // 2, :width // 2] = 200, 40, 40
    picture[:height // 2, width // 2:] = 40, 200, 40
    picture[height // 2:, :width // 2] = 40, 40, 200
    picture[height // 2:, width // 2:] = 128, 128, 128
    return picture


def corners(picture):
    return picture[[4, 4, -5, -5], [4, -5, 4, -5]].astype(float)


def tool(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def tags(path):
    return json.loads(tool('exiftool', '-json', '-n', path))[0]


def set_tags(path, **values):
    tool('exiftool', '-overwrite_original', '-n', *(f'-{key}={value}' for key, value in values.items()), path)


def save(path, pixels, **options):
    Image.fromarray(pixels).save(path, **options)


def pixels_of(path):
    with Image.open(path) as image:
        return np.asarray(image)


def bytes_of(path):
    with open(path, 'rb') as file:
        return file.read()


def write_bytes(path, content):
    with open(path, 'wb') as file:
        file.write(content)


class FileCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def cli(self, *arguments, status=0):
        """Returns all that gridlens-cli printed."""
        done = subprocess.run([os.environ['GRIDLENS_CLI'], *arguments], stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def filter(self, source, target, *arguments, status=0):
        return self.cli('run', source, target, *(arguments or ['copy']), '--repeat', '1', status=status)

    def refusal(self, source, target, *arguments):
        said = self.filter(source, target, *arguments, status=1)
        self.assertFalse(os.path.exists(target))
        return said

    def opened(self, source):
        self.filter(source, 'opened.npy')
        return np.load('opened.npy')

    def assertSame(self, actual, expected):
        np.testing.assert_array_equal(actual, expected, strict=True)

    def assertNear(self, actual, expected, tolerance):
        np.testing.assert_allclose(actual, expected, atol=tolerance, rtol=0)
