package dev.redlint.output.report;

import dev.redlint.project.input.Names;

/** The reports of a check, by the names that users give them. */
public enum Format {
    TEXT("redlint.txt"),
    SARIF("redlint.sarif"),
    JSON("redlint.json"),
    GITHUB("redlint-github.txt"),
    GITLAB("redlint-gitlab.json"),
    CHECKSTYLE("redlint-checkstyle.xml"),
    HTML("redlint.html");

    private final String fileName;

    Format(String fileName) {
        this.fileName = fileName;
    }

    /** The report's name, for a host that writes several into one folder. */
    public String fileName() {
        return fileName;
    }

    public static Format parse(String name) {
        return Names.parse(Format.class, "format", name);
    }

    public Report report() {
        return switch (this) {
            case TEXT -> new TextReport(Terminal.PLAIN);
            case SARIF -> result -> new SarifReport(result).render();
            case JSON -> new JsonReport();
            case GITHUB -> new GithubReport();
            case GITLAB -> new GitlabReport();
            case CHECKSTYLE -> new CheckstyleReport();
            case HTML -> new HtmlReport();
        };
    }
}
