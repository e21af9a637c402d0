"""A real sshd on the loopback address, with keys of its own and a login that prints text.

As a program, it serves from the folder that it is given until its input ends.
"""
import contextlib
import getpass
import os
import pathlib
import shutil
import signal
import socket
import subprocess
import sys
import time

PASSPHRASE = 'open sesame'


@contextlib.contextmanager
def ssh_server(folder):
    """`folder`/bin gets an ssh for the hosts `far` and `locked`, which is new to it and needs a passphrase."""
    folder = pathlib.Path(folder).absolute()
    (folder / 'bin').mkdir(parents=True)
    for key, passphrase in ('host', ''), ('plain', ''), ('locked', PASSPHRASE):
        subprocess.run(['ssh-keygen', '-q', '-t', 'ed25519', '-N', passphrase, '-f', folder / key], check=True)
    (folder / 'authorized').write_text((folder / 'plain.pub').read_text() + (folder / 'locked.pub').read_text())
    with socket.socket() as probe:
        probe.bind(('127.0.0.1', 0))
        port = probe.getsockname()[1]
    (folder / 'known').write_text(f'[127.0.0.1]:{port} ' + (folder / 'host.pub').read_text())
    compiled = pathlib.Path(os.environ.get('XDG_CACHE_HOME', folder)) / 'far-pocl'
    (folder / 'sshd_config').write_text(f'''
        ListenAddress 127.0.0.1:{port}
        HostKey {folder}/host
        AuthorizedKeysFile {folder}/authorized
        PidFile none
        StrictModes no
        PasswordAuthentication no
        SetEnv XDG_CACHE_HOME={folder}/cache POCL_CACHE_DIR={compiled} POCL_WORK_GROUP_SPECIALIZATION=0
        ForceCommand echo Welcome; echo Mind the quota >&2; printf 'no line end'; eval "$SSH_ORIGINAL_COMMAND"
    ''')
    (folder / 'config').write_text(f'''
        Host far
            IdentityFile {folder}/plain
            UserKnownHostsFile {folder}/known
        Host locked
            IdentityFile {folder}/locked
            UserKnownHostsFile {folder}/learnt
        Host *
            HostName 127.0.0.1
            Port {port}
            User {getpass.getuser()}
            IdentitiesOnly yes
            IdentityAgent none
    ''')
    (folder / 'bin/ssh').write_text(f'#!/bin/sh\nexec {shutil.which("ssh")} -F {folder}/config "$@"\n')
    (folder / 'bin/ssh').chmod(0o755)
    if os.getuid() == 0:
        os.makedirs('/run/sshd', exist_ok=True)  # sshd refuses to run as root without it
    with subprocess.Popen(['/usr/sbin/sshd', '-D', '-E', folder / 'log', '-f', folder / 'sshd_config'],
                          stdin=subprocess.DEVNULL) as server:
        try:
            while 'listening' not in ((folder / 'log').read_text() if (folder / 'log').exists() else ''):
                assert server.poll() is None, 'sshd did not start'
                time.sleep(0.02)
            yield
        finally:
            server.terminate()


if __name__ == '__main__':
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with ssh_server(sys.argv[1]):
        print('ready', flush=True)
        sys.stdin.read()
