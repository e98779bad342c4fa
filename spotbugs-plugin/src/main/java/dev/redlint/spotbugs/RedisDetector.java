package dev.redlint.spotbugs;

import dev.redlint.Redlint;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import edu.umd.cs.findbugs.BugInstance;
import edu.umd.cs.findbugs.BugReporter;
import edu.umd.cs.findbugs.Detector2;
import edu.umd.cs.findbugs.ba.AnalysisContext;
import edu.umd.cs.findbugs.ba.XClass;
import edu.umd.cs.findbugs.classfile.CheckedAnalysisException;
import edu.umd.cs.findbugs.classfile.ClassDescriptor;
import edu.umd.cs.findbugs.classfile.Global;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.apache.bcel.classfile.JavaClass;

/** Checks the whole project's sources while SpotBugs visits the classes, then reports what belongs to those classes. */
public final class RedisDetector implements Detector2 {
    private final BugReporter reporter;
    private final Bugs bugs = new Bugs(this);
    private final List<XClass> classes = new ArrayList<>();
    private final FutureTask<Optional<Check>> check;
    private int accepted;

    private record Check(SourceSearch search, Result result) {}

    public RedisDetector(BugReporter reporter) {
        this.reporter = reporter;
        reporter.addObserver(bug -> accepted++);
        var given = AnalysisContext.currentAnalysisContext().getSourceFinder().getProject();
        check = new FutureTask<>(() -> check(
                SourceSearch.of(given.getSourceDirList(), given.getFileList(), given.getAuxClasspathEntryList())));
        Thread thread = new Thread(check, "redlint");
        thread.setDaemon(true);
        thread.start();
    }

    private static Optional<Check> check(SourceSearch search) {
        return search.roots().stream().findFirst().map(root -> {
            Redlint redlint = new Redlint(Redlint.config(root));
            Project project = search.project(each -> redlint.discovery(each).project());
            try (Libraries libraries = redlint.libraries(project, List.of())) {
                return new Check(search, redlint.check(libraries.project()));
            }
        });
    }

    @Override
    public void visitClass(ClassDescriptor descriptor) throws CheckedAnalysisException {
        classes.add(Global.getAnalysisCache().getClassAnalysis(XClass.class, descriptor));
    }

    /** SpotBugs passes a run whose detector throws, so every failure becomes a bug. */
    @Override
    public void finishPass() {
        classes.sort(null);
        try {
            Optional<Check> done = check.get();
            if (done.isPresent()) {
                report(done.get().result(), done.get().search());
            } else {
                reportMissing(ClassSources.javaClasses(classes));
            }
        } catch (ExecutionException e) {
            reportFailure(e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            reportFailure(e);
        } catch (IOException | CheckedAnalysisException | RuntimeException e) {
            reportFailure(e);
        }
    }

    private void report(Result whole, SourceSearch search) throws IOException, CheckedAnalysisException {
        ClassSources sources = ClassSources.match(classes, whole.project(), search);
        reportMissing(sources.missing());
        if (sources.byFile().isEmpty()) {
            return;
        }
        Result result = whole.within(sources.share(whole.project())::contains);
        for (Finding finding : result.findings()) {
            List<XClass> compiled = sources.byFile().get(finding.location().file());
            if (compiled == null) {
                reportOnce(classes, name -> bugs.of(finding, name));
            } else {
                reporter.reportBug(inCode(finding, compiled));
            }
        }
        result.problems().forEach(each -> reportAbout(BugType.NOT_ANALYZED, Wording.problem(each, SourceFile::name)));
        for (Gap gap : result.gaps()) {
            String notice = Wording.gap(gap, SourceFile::name);
            reportAbout(BugType.NOTICE, notice);
            log(notice);
        }
        long warnings = result.count(Severity.WARNING);
        log(Wording.outcome(result) + " in these classes. " + Wording.coverage(result)
                + (warnings > 0
                        ? " SpotBugs hides low priority by default: " + Wording.count(warnings, "warning") + "."
                        : ""));
    }

    private BugInstance inCode(Finding finding, List<XClass> compiled) throws CheckedAnalysisException {
        List<JavaClass> candidates = new ArrayList<>();
        for (XClass type : compiled) {
            candidates.add(Global.getAnalysisCache().getClassAnalysis(JavaClass.class, type.getClassDescriptor()));
        }
        Optional<CompiledMethod> method = CompiledMethod.at(finding.location(), candidates);
        if (method.isEmpty()) {
            String type = finding.location().type();
            boolean known =
                    candidates.stream().anyMatch(each -> each.getClassName().equals(type));
            return bugs.of(finding, known ? type : candidates.get(0).getClassName());
        }
        JavaClass owner = method.get().owner();
        return bugs.of(finding, owner.getClassName())
                .addMethod(owner, method.get().method());
    }

    private void reportMissing(List<XClass> missing) {
        reportOnce(
                missing,
                name -> bugs.about(
                        BugType.NO_SOURCE,
                        name,
                        "redlint found no source for " + name
                                + (missing.size() > 1 ? " and " + (missing.size() - 1) + " more" : "")
                                + ", so Redis calls there were not checked; set the system property "
                                + SourceSearch.ROOT_PROPERTY + " to the project's top folder"));
    }

    private void reportFailure(Throwable cause) {
        if (cause instanceof BadInputException) {
            reportAbout(BugType.NOT_ANALYZED, String.valueOf(cause.getMessage()));
        } else {
            reporter.logError("redlint failed", cause);
            reportAbout(BugType.NOT_ANALYZED, "redlint failed: " + cause);
        }
    }

    private void reportAbout(BugType type, String message) {
        reportOnce(classes, name -> bugs.about(type, name, message));
    }

    /** Every bug needs a class. This takes the first that the user's filters and annotations do not hide. */
    private void reportOnce(List<XClass> anchors, Function<String, BugInstance> bug) {
        int before = accepted;
        for (int i = 0; i < anchors.size() && accepted == before; i++) {
            reporter.reportBug(bug.apply(anchors.get(i).getClassDescriptor().getDottedClassName()));
        }
    }

    /** Standard output may be carrying SpotBugs's report. */
    private static void log(String message) {
        System.err.println("redlint: " + Terminal.printable(message));
    }
}
