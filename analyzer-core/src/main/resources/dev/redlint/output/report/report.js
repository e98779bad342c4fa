"use strict";

// The address holds the view: "#findings?rule=missing-ttl&q=cart", or the id of a finding or a rule.
// Each history entry also holds its scroll position and focus, so that Back returns to the same spot.

const sections = [...document.querySelectorAll("section")];
const focusable = [...document.querySelectorAll("a, input, select, summary, [tabindex]")];
const lists = new Map(sections.filter(section => section.querySelector("form")).map(section => [section, list(section)]));

/** What a search looks through: in a finding, the faulty code but not the lines around it. */
function searchText(item) {
  const parts = item.querySelectorAll(item.matches("tr") ? "code, td" : "summary, :scope > .frame mark");
  return [item.dataset.words, ...[...parts].map(part => part.textContent)].join(" ").toLowerCase();
}

/** Whether a real key fits a row's pattern. One with no word, such as "*:*", would take every key. */
function fitsGlob(glob, typed) {
  if (!/[\p{L}\p{N}]/u.test(glob ?? "")) {
    return false;
  }
  // As redis-cli prints a key that a default RedisTemplate has serialized.
  const key = typed.replace(/^"(.*)"$/, "$1").replace(/^\\xac\\xed\\x00\\x05t\\x00(\\x..|\\.|.)/i, "");
  const [first, ...rest] = glob.split("*");
  const last = rest.pop();
  const end = rest.reduce((from, part) => key.includes(part, from) ? key.indexOf(part, from) + part.length : Infinity, first.length);
  return last === undefined ? key === first : key.startsWith(first) && key.endsWith(last) && end + last.length <= key.length;
}

/** Makes a section's form work, and gives the function that applies a set of filters to it. */
function list(section) {
  const form = section.querySelector("form");
  const items = [...section.querySelectorAll(".item")];
  const texts = new Map(items.map(item => [item, searchText(item)]));
  const tab = document.querySelector(`nav a[href="#${section.id}"]`);
  let current = new URLSearchParams();

  function fits(item, name, value) {
    if (name === "q") {
      return fitsGlob(item.dataset.glob, value) || value.toLowerCase().split(/\s+/).every(word => texts.get(item).includes(word));
    }
    return !(name in item.dataset) || item.dataset[name] === value;
  }

  const matching = ignored => items.filter(item => [...current].every(([name, value]) => name === ignored || fits(item, name, value)));
  const address = () => `#${section.id}${String(current) && "?"}${current}`;

  function apply(filters) {
    current = filters;
    const shown = new Set(matching());
    items.forEach(item => item.classList.toggle("out", !shown.has(item)));
    for (const group of section.querySelectorAll("article, table")) {
      const first = group.querySelector(".item:not(.out)");
      group.classList.toggle("out", !first);
      if (first?.matches("details") && group.querySelector(".item").matches(".out")) {
        first.open = true;
      }
    }
    for (const select of form.querySelectorAll("select:not([name=sort])")) {
      const others = matching(select.name);
      for (const option of [...select.options].slice(1)) {
        const count = others.filter(item => item.dataset[select.name] === option.value).length;
        option.text = `${option.value} (${count})`;
        option.disabled = count === 0 && option.value !== current.get(select.name);
      }
    }
    if (form.elements.sort) {
      sortByTtl(items, current.get("sort"));
    }
    form.querySelector("output").value = `${shown.size} of ${items.length}`;
    form.querySelector(".clear").hidden = !String(current);
    section.querySelector(".nothing").hidden = shown.size > 0;
    tab.href = address();
  }

  function edit({target}) {
    const filters = new URLSearchParams(current);
    const value = target.name === "q" ? target.value.trim() : target.value;
    value ? filters.set(target.name, value) : filters.delete(target.name);
    apply(filters);
    history.replaceState(spot(), "", address());
  }

  form.addEventListener("input", edit);
  form.addEventListener("change", edit);
  form.addEventListener("submit", event => event.preventDefault());
  form.hidden = false;
  apply(current);
  return filters => {
    form.querySelectorAll("[name]").forEach(control => control.value = filters.get(control.name) ?? "");
    apply(filters);
  };
}

/** Rows whose TTL is unknown come last either way. */
function sortByTtl(rows, order) {
  const sign = {longest: -1, shortest: 1}[order];
  const compare = (a, b) => !a - !b || (a === b ? 0 : sign * (a - b));
  const sorted = sign ? [...rows].sort((a, b) => compare(a.dataset.millis, b.dataset.millis)) : rows;
  const body = rows[0].parentNode;
  if (sorted.some((row, index) => row !== body.children[index])) {
    sorted.forEach(row => body.append(row));
  }
}

function spot() {
  return {top: scrollY, focus: focusable.indexOf(document.activeElement)};
}

function show() {
  const [, id, query] = location.hash.match(/^#?([^?]*)\??(.*)/);
  const target = document.getElementById(id) ?? (id.startsWith("finding-") && document.getElementById("findings") || sections[0]);
  const section = target.closest("section");
  // A finding that is gone from this run's report matches nothing.
  lists.get(section)?.(new URLSearchParams(target.id === id || !id ? query : {q: id}));
  sections.forEach(each => each.classList.toggle("out", each !== section));
  document.querySelectorAll("nav a").forEach((tab, index) => tab.ariaCurrent = String(sections[index] === section));
  if (target.matches("summary")) {
    target.parentNode.open = true;
  }
  const saved = history.state;
  if (saved) {
    scrollTo(0, saved.top);
    focusable[saved.focus]?.focus({preventScroll: true});
  } else if (target === section) {
    scrollTo(0, 0);
    // The link that led here may now be hidden.
    if (document.activeElement.closest("section.out")) {
      document.querySelector("nav [aria-current=true]").focus({preventScroll: true});
    }
  } else {
    target.scrollIntoView();
    target.focus({preventScroll: true});
  }
}

const remember = () => history.replaceState(spot(), "");
let pause;
addEventListener("scroll", () => {
  clearTimeout(pause);
  pause = setTimeout(remember, 150);
});
addEventListener("focusin", remember);

// The browser's own jump to a fragment would move the focus after show() has placed it.
addEventListener("click", event => {
  const link = event.target.closest("a[href^='#']");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey) {
    event.preventDefault();
    link.focus({preventScroll: true});
    remember();
    history.pushState(null, "", link.hash);
    show();
  }
});

let opened = [];
addEventListener("beforeprint", () => {
  opened = [...document.querySelectorAll("details:not([open])")];
  opened.forEach(details => details.open = true);
});
addEventListener("afterprint", () => opened.forEach(details => details.open = false));

history.scrollRestoration = "manual";
document.documentElement.classList.add("scripted");
addEventListener("popstate", show);
show();
