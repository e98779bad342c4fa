package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Samples;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.print.PrintOptions;

/** The report in a real browser. Needs {@code chromium} and {@code chromedriver} on the PATH. */
class HtmlReportIT {
    private static final String MARKUP = "</pre><img src=x onerror=document.title=1><script>document.title=1</script>";

    private static ChromeDriver browser;
    private static Path report;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Shop shop = new Shop(Samples.named("shop").copyInto(folder).directory());
        shop.write(
                "catalog/src/main/java/Odd.java",
                "class Odd { shop.common.RedisCache cache; void save(String id) { " + Shop.put(MARKUP) + " } }");
        shop.write("catalog/src/main/java/Wishes.java", """
                class Wishes { shop.common.RedisCache cache; redis.clients.jedis.Jedis neighbour;
                    void add(String id) { cache.put("wish:" + id, "first"); }
                    void edit(String user) { cache.put("wish:" + user, "second"); }
                    void brief(String id) { neighbour.setex("brief:" + id, 90, ""); }
                    void lasting(String id) { neighbour.setex("a-lasting:" + id, 172_800, ""); }
                }
                """);
        shop.write("catalog/src/main/kotlin/Orders.kt", "class Orders(val cache: shop.common.RedisCache)");
        shop.write("redlint.yml", "rules: {missing-ttl: error}");
        report = folder.resolve("report.html");
        assertThat(shop.run("check", "--format", "html=" + report).status()).isOne();

        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(10));
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void open() {
        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        resize(1200);
        go("");
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Install " + program));
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<String> shown(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .filter(WebElement::isDisplayed)
                .map(WebElement::getText)
                .toList();
    }

    private static Object run(String script) {
        return browser.executeScript(script);
    }

    private static void go(String address) {
        browser.get("about:blank");
        browser.get(report.toUri() + address);
    }

    /** History moves after the call that asks for it has returned. */
    private static void back(String to) {
        browser.navigate().back();
        find(to + ":not(.out)");
    }

    @Test
    void opensOnTheWorstFindingsAndTheCounts() {
        assertThat(shown("section"))
                .singleElement()
                .asString()
                .contains("Fix first", "By rule", "By module", "Orders.kt:1");
        assertThat(shown("#worst .badge")).hasSize(5).allMatch(badge -> badge.startsWith("error"));

        String place = find("#worst .place").getText();
        find("#worst h3 a:not(.badge)").click();
        assertThat(browser.switchTo().activeElement().getText()).isEqualTo(place);

        back("#overview");
        find("#by-rule a[href$='severity=error&rule=missing-ttl']").click();
        assertThat(shown("#findings .badge")).isNotEmpty().containsOnly("error missing-ttl");
    }

    @Test
    void groupsTheCallsOfOneKeyAndGivesEachAnAddress() {
        go("#findings?q=wish:");
        assertThat(shown("#findings article")).hasSize(1);
        assertThat(shown("#findings .item > summary")).hasSize(2);
        assertThat(shown("#findings mark")).singleElement().asString().contains("\"first\"");

        go("#"
                + browser.findElements(By.cssSelector("#findings .item:not(.out) > summary"))
                        .get(1)
                        .getDomAttribute("id"));
        WebElement call = browser.switchTo().activeElement();
        assertThat(call.getText()).endsWith("Wishes.java:3");
        assertThat(
                        run(
                                "return document.activeElement.parentNode.open && document.activeElement.getBoundingClientRect().bottom < innerHeight"))
                .isEqualTo(true);

        go("#finding-000000000000");
        assertThat(shown("#findings .nothing")).hasSize(1);
    }

    @Test
    void aFilteredViewHasAnAddressAndTheCountsFollowEachOther() {
        go("#findings");
        assertThat(find("option[value=missing-ttl]").getText()).isEqualTo("missing-ttl (4)");

        find("option[value=storefront]").click();
        assertThat(find("option[value=missing-ttl]").getText()).isEqualTo("missing-ttl (1)");
        find("option[value=missing-ttl]").click();
        assertThat(find("option[value=catalog]").getText()).isEqualTo("catalog (3)");

        go(String.valueOf(run("return location.hash")));
        assertThat(shown("#findings article")).singleElement().asString().contains("CartController.java");
        assertThat(find("select[name=module]").getDomProperty("value")).isEqualTo("storefront");
    }

    @Test
    void searchIgnoresStraySpacesAndNeighbouringLinesAndSaysWhenNothingMatches() {
        go("#findings");
        find("#findings input").sendKeys("  wish:   second ");
        assertThat(shown("#findings .item")).hasSize(1);
        assertThat(shown("#findings .nothing")).isEmpty();

        find("#findings .clear").click();
        assertThat(run("return document.body.textContent")).asString().contains("neighbour");
        find("#findings input").sendKeys("neighbour");
        assertThat(shown("#findings article")).isEmpty();
        assertThat(shown("#findings .nothing")).containsExactly("Nothing matches these filters.");
    }

    @Test
    void backKeepsTheFiltersTheScrollPositionAndTheFocus() {
        go("#findings");
        find("#findings input").sendKeys("java");
        List<WebElement> badges = browser.findElements(By.cssSelector("#findings .badge"));
        WebElement last = badges.get(badges.size() - 1);
        browser.executeScript("arguments[0].focus()", last);
        Object top = run("return scrollY");
        assertThat(((Number) top).intValue()).isPositive();

        last.sendKeys(Keys.ENTER);
        assertThat(browser.switchTo().activeElement().getText()).contains("How to fix it");
        back("#findings");

        assertThat(find("#findings input").getDomProperty("value")).isEqualTo("java");
        assertThat(run("return scrollY")).isEqualTo(top);
        assertThat(browser.switchTo().activeElement()).isEqualTo(last);
    }

    @Test
    void opensAStepOfTheChain() {
        go("#findings");
        String step = "[data-rule=full-collection-read] details ";
        assertThat(shown(step + "mark")).isEmpty();

        find(step + "summary").click();
        assertThat(shown(step + "mark")).singleElement().asString().endsWith("entries(key)");
    }

    @Test
    void theKeyMapShowsPathsAndLinksToTheFindingsOfARow() {
        find("nav a[href='#keys']").click();
        find("#keys input").sendKeys("wish:");
        assertThat(shown("#keys tbody tr")).singleElement().asString().contains("catalog/src/main/java/Wishes.java:2");

        find("#keys tr:not(.out) a").click();
        assertThat(shown("#findings .item > summary")).hasSize(2).allMatch(place -> place.contains("Wishes.java"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wish:1842", "\"\\xac\\xed\\x00\\x05t\\x00\\twish:1842\""})
    void theKeyMapTakesARealKey(String key) {
        go("#keys");
        find("#keys input").sendKeys(key);

        assertThat(shown("#keys tbody tr")).singleElement().asString().contains("Wishes.java:2");
    }

    @Test
    void theKeyMapFiltersAndSortsByTtl() {
        String ttls = "#keys td[data-label=TTL]";
        go("#keys");
        find("option[value=permanent]").click();
        assertThat(shown(ttls)).isNotEmpty().allMatch(ttl -> ttl.contains("none"));

        find("#keys .clear").click();
        find("option[value=shortest]").click();
        assertThat(shown(ttls)).containsSubsequence("90 s", "30 min", "2 d", "none");
        find("option[value=longest]").click();
        assertThat(shown(ttls)).startsWith("none").containsSubsequence("2 d", "30 min", "90 s");
    }

    @Test
    void printsEverySectionWhateverIsOnTheScreen() {
        go("#keys?q=nothing");
        run(
                "addEventListener('beforeprint', () => window.unopened = document.querySelectorAll('details:not([open])').length)");
        browser.print(new PrintOptions());
        assertThat(run("return window.unopened")).isEqualTo(0L);

        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        resize(700);
        assertThat(shown("section")).hasSize(4);
        assertThat(shown("form")).isEmpty();
        assertThat(shown("#keys tbody tr")).hasSameSizeAs(browser.findElements(By.cssSelector("#keys tbody tr")));
        assertThat(overflowing()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"overview", "findings", "keys", "rules"})
    void fitsAPhone(String section) {
        resize(390);
        go("#" + section);
        run("document.querySelectorAll('details').forEach(each => each.open = true)");

        assertThat(run("return innerWidth")).isEqualTo(390L);
        assertThat(overflowing()).isEmpty();
    }

    private static void resize(int width) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 700, "deviceScaleFactor", 1, "mobile", false));
    }

    /** The elements that reach past the page's right edge. */
    private static List<?> overflowing() {
        return (List<?>) run("""
                return [...document.querySelectorAll("body *")]
                  .filter(each => each.getBoundingClientRect().right > document.documentElement.clientWidth)
                  .map(each => each.outerHTML.slice(0, 80))""");
    }

    @Test
    void aCleanProjectShowsNoEmptyControls(@TempDir Path folder) throws IOException {
        Shop clean = Shop.in(folder);
        clean.write("src/main/java/A.java", "class A {}");
        clean.run("check", "--format", "html=clean.html");
        browser.get(folder.resolve("clean.html").toUri().toString());

        assertThat(find("header").getText()).contains("No findings.");
        assertThat(run("return document.querySelectorAll('nav, form, table, a').length"))
                .isEqualTo(0L);
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    }

    @Test
    void markupInTheSourceStaysText() {
        go("#findings");
        assertThat(shown("#findings mark")).anySatisfy(code -> assertThat(code).contains(MARKUP));
        assertThat(browser.getTitle()).isEqualTo("redlint: shop");
        assertThat(run("return document.images.length + document.scripts.length"))
                .isEqualTo(1L);
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    }
}
