"""The command line on the devices of another computer, through a real sshd."""
import concurrent.futures
import ctypes.util
import json
import os
import pathlib
import signal
import subprocess
import time
from unittest import mock

import numpy as np
from file_case import FileCase, noise, pixels_of, save
from ssh_server import ssh_server

FLIP = (pathlib.Path(__file__).parents[1] / 'files/solutions/flip.cl').read_text()


def script(name, text):
    pathlib.Path(name).write_text('#!/bin/sh\n' + text)
    os.chmod(name, 0o755)
    return os.path.abspath(name)


class RemoteTest(FileCase):
    def setUp(self):
        super().setUp()
        self.enterContext(ssh_server('server'))
        path = os.path.abspath('server/bin') + ':' + os.environ['PATH']
        self.enterContext(mock.patch.dict(os.environ, PATH=path))

    def tearDown(self):
        self.wait_for(lambda: not self.far_processes())
        self.assertEqual([path for path in pathlib.Path('server/cache').rglob('*')
                          if path.name.startswith('.link-')], [])

    def far_processes(self, name=''):
        pattern = os.path.abspath('server/cache') + '.*' + name
        return subprocess.run(['pgrep', '-f', pattern], capture_output=True, text=True).stdout.split()

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def far(self, *arguments, status=0):
        return self.cli(*arguments, '--host', 'far', status=status)

    def start(self, *arguments):
        return self.enterContext(subprocess.Popen([os.environ['GRIDLENS_CLI'], *arguments, '--host', 'far'],
                                                  stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))

    def json(self, *arguments, status=0):
        process = self.start(*arguments, '--json')
        output, errors = process.communicate()
        self.assertEqual(process.returncode, status, errors)
        return json.loads(output)

    def test_pictures_are_those_of_this_computer(self):
        save('in.png', noise((700, 901, 3)))
        np.save('stack.npy', noise((5, 60, 70), np.float32))
        for source, steps in [('in.png', ['flip-h', 'gain:factor=1.3', 'add:image=in.png', 'threshold']),
                              ('stack.npy', ['gaussian:sigma_z=1']),
                              ('sample:card:1001x700:rgba16', ['transpose'])]:
            self.filter(source, 'here.npy', *steps)
            report = self.json('run', source, 'there.npy', *steps, '--repeat', '2', '--verify')
            self.assertSame(np.load('there.npy'), np.load('here.npy'))
            self.assertGreater(report['link_ns'], 0)
        self.assertEqual(self.json('run', 'in.png', 'none', 'transpose')['output']['width'], 700)

    def test_other_commands(self):
        self.assertEqual({device['host'] for device in self.json('devices')}, {'far'})
        small = 'sample:noise:64x48'
        self.assertIn('256', self.far('sweep', small, 'copy:variant=naive'))
        with mock.patch.dict(os.environ, XDG_CONFIG_HOME=os.path.abspath('config')):
            self.far('tune', small, 'copy')
        os.mkdir('in')
        for number in range(5):
            save(f'in/{number}.png', noise((30 + number, 40, 3)))
        self.assertEqual(self.json('batch', 'in', 'out', 'flip-v')['written'], 5)
        self.assertSame(pixels_of('out/4.png'), pixels_of('in/4.png')[::-1])

    def test_users_kernels_and_grading(self):
        os.mkdir('class')
        for name, body in [('right', ''), ('chatty', 'if (x + y == 0) printf("hello\\n");'),
                           ('crash', 'dst[(long)width << 40] = 1;')]:
            pathlib.Path(f'class/{name}.cl').write_text(FLIP.replace('for (int c', body + 'for (int c'))
        small = 'sample:noise:64x48'
        self.assertIn('hello', self.far('run', small, 'none', 'kernel:file=class/chatty.cl'))
        self.assertIn('crashed', self.far('run', small, 'none', 'kernel:file=class/crash.cl', status=1))
        self.assertTrue(self.json('trace', small, 'kernel:file=class/right.cl', '--item', '3,4')['complete'])
        marks = self.json('grade', 'flip', 'class/crash.cl', 'class/right.cl', status=1)['submissions']
        self.assertEqual([(mark['verdict'], mark['goals_met']) for mark in marks], [('crash', 0), ('correct', 2)])

    def test_the_helper_is_copied_once_safely_and_again_if_damaged(self):
        with concurrent.futures.ThreadPoolExecutor() as pool:
            list(pool.map(lambda _: self.far('devices'), range(4)))
        helper, = pathlib.Path('server/cache').glob('gridlens/helpers/*/gridlens-remote')
        first, whole = helper.stat(), helper.read_bytes()
        self.far('devices')
        self.assertEqual(helper.stat().st_ino, first.st_ino)
        helper.write_bytes(whole[:1000])
        self.far('devices')
        self.assertEqual(helper.read_bytes(), whole)
        loaded = subprocess.run(['ldd', helper.absolute()], capture_output=True, text=True).stdout.splitlines()
        foreign = {line.split('.so')[0].strip() for line in loaded if '=>' in line and 'server/cache' not in line}
        self.assertLessEqual(foreign, {'libc', 'libm', 'libstdc++', 'libgcc_s'})

    def test_a_name_never_becomes_an_option_or_a_command(self):
        for name in '-oProxyCommand=touch x', 'far;touch x', '$(touch x)', 'a b', 'me@-F', '':
            self.cli('devices', f'--host={name}', status=2)
        self.assertNotIn('Connection from', pathlib.Path('server/log').read_text())
        self.assertFalse(os.path.exists('x'))

    def test_a_changed_host_key_is_refused(self):
        known = pathlib.Path('server/known')
        known.write_text(known.read_text().split()[0] + ' ' + pathlib.Path('server/plain.pub').read_text())
        self.assertIn('Host key verification failed', self.far('devices', status=1))

    def test_a_server_without_a_driver_and_one_without_its_icd_file(self):
        os.mkdir('empty')
        bare = f'OCL_ICD_VENDORS={os.path.abspath("empty")} LD_LIBRARY_PATH={os.getcwd()}'
        if not ctypes.util.find_library('nvidia-opencl'):
            self.assertIn('far has no OpenCL device. ', self.far('devices', '--launcher', bare, status=1))
        pocl, = pathlib.Path('/usr/lib').glob('*/libpocl.so.2')
        os.symlink(pocl, 'libnvidia-opencl.so.1')
        os.symlink(pocl.parent / 'pocl', 'pocl')  # the parts that it looks for beside itself
        self.assertEqual(len(self.json('devices', '--launcher', bare)), 1)

    def test_a_launcher_may_print_and_may_refuse(self):
        talker = script('talker', 'echo "running $@"; echo job 7 queued >&2; sleep 0.3; exec "$@"')
        self.assertIn('job 7 queued', self.far('devices', '--launcher', talker))
        refuser = script('refuser', 'echo No such partition >&2')
        error = self.json('devices', '--launcher', refuser, status=1)['error']
        self.assertEqual((error['kind'], error['message']),
                         ('link', 'Gridlens could not start on far. No such partition'))

    def test_a_job_in_the_queue_goes_with_the_command(self):
        command = self.start('devices', '--launcher', script('queue', 'echo queued >&2; sleep 1000; exec "$@"'))
        self.assertIn('queued', command.stderr.readline())
        self.assertTrue(self.far_processes())
        command.kill()

    def test_a_killed_job_gives_a_message(self):
        pathlib.Path('endless.cl').write_text(
            FLIP.replace('for (int c', 'while (width > 0) *(volatile global SAMPLE*)dst = 1; for (int c'))
        for sign in signal.SIGKILL, signal.SIGTERM:  # Slurm cancels a job with SIGTERM
            command = self.start('run', 'sample:noise:9x9', 'none', 'kernel:file=endless.cl', '--device', 'cpu',
                                 '--time-limit', '1000')
            self.wait_for(lambda: self.far_processes('gridlens-runner'))
            os.kill(int(self.far_processes('gridlens-remote')[0]), sign)
            self.assertIn('The link to far is lost', command.communicate()[1])
            self.assertEqual(command.returncode, 1)
            self.wait_for(lambda: not self.far_processes())
