import * as path from 'node:path';
import { findRuntimes, getRuntime, JAVA_FILENAME } from 'jdk-utils';
import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

const OLDEST_JAVA = 17;
const SETTING = 'redlint.javaHome';

// A warning of the JVM on standard output would break the protocol.
const JVM_FLAGS = ['-XX:-DontCompileHugeMethods', '-XX:+UseSerialGC', '-Xlog:disable', '-XX:+DisplayVMOutputToStderr'];

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  let started = start(context);
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(SETTING)) {
        started = started.then(deactivate).then(() => start(context));
      }
    }),
  );
  await started;
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}

async function start(context: vscode.ExtensionContext): Promise<void> {
  try {
    const java = path.join(await javaHome(), 'bin', JAVA_FILENAME);
    client = new LanguageClient(
      'redlint',
      { command: java, args: [...JVM_FLAGS, '-jar', context.asAbsolutePath('target/redlint.jar'), 'lsp'] },
      { documentSelector: [{ scheme: 'file', pattern: '**/*.{java,lua,xml,yml,yaml,properties,conf}' }] },
    );
    await client.start();
  } catch (failure) {
    const reason = failure instanceof Error ? failure.message : String(failure);
    void vscode.window.showErrorMessage(`redlint is not running: ${reason}`, 'Open Settings').then((choice) => {
      if (choice) {
        void vscode.commands.executeCommand('workbench.action.openSettings', SETTING);
      }
    });
  }
}

/** The JDK that the user chose, else the newest on the machine or in Red Hat's Java extension. */
async function javaHome(): Promise<string> {
  const chosen = vscode.workspace.getConfiguration().get<string>(SETTING) || process.env.REDLINT_JAVA_HOME;
  const bundled = vscode.extensions.getExtension('redhat.java')?.extensionPath;
  const runtimes = chosen
    ? [await getRuntime(chosen, { withVersion: true })]
    : await findRuntimes({ withVersion: true, additionalLocations: bundled ? [path.join(bundled, 'jre')] : [] });
  const [newest] = runtimes
    .flatMap((runtime) => (runtime?.version ? [{ home: runtime.homedir, major: runtime.version.major }] : []))
    .sort((a, b) => b.major - a.major);
  if (newest && newest.major >= OLDEST_JAVA) {
    return newest.home;
  }
  throw new Error(
    chosen
      ? `${chosen} is not the home of a JDK of version ${OLDEST_JAVA} or later.`
      : `it needs a JDK of version ${OLDEST_JAVA} or later. Install one, such as Temurin 21, or set ${SETTING}.`,
  );
}
