// What a batch does with outputs that exist.
#include "app/batch/batch.hpp"
#include "app/batch/output_records.hpp"
#include "app/io/images/running_checksum.hpp"
#include "tests/batch/batch_folders.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// "written skipped failed", and the first failure's cause.
QString outcomeOf(const BatchSettings& settings) {
    const BatchResult result = runBatch(settings);
    return QString("%1 %2 %3")
               .arg(result.counts.written)
               .arg(result.counts.skipped)
               .arg(result.counts.failed) +
           (result.failures.empty() ? "" : " " + toQString(result.failures.front().cause));
}

} // namespace

class OutputRecordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void otherStepsFailUntilOverwritten() {
        const BatchFolders folders;
        folders.addMany(3);
        QCOMPARE(outcomeOf(settingsFor(folders, "copy")), "3 0 0");
        BatchSettings flipping = settingsFor(folders);
        QCOMPARE(outcomeOf(flipping), "0 0 3 The output “0.png” is in the way: other steps made it (copy).");
        QVERIFY(folders.holdsOnlyResults("copy"));
        flipping.overwrite = true;
        QCOMPARE(outcomeOf(flipping), "3 0 0");
        QCOMPARE(outcomeOf(settingsFor(folders)), "0 3 0");
        CHECK_CONTAINS(outcomeOf(settingsFor(folders, "copy")), "0 0 3");
    }

    void stepsCountByWhatTheyMake() {
        const BatchFolders folders;
        folders.add("a.png");
        QCOMPARE(outcomeOf(settingsFor(folders, "linear")), "1 0 0");
        QCOMPARE(outcomeOf(settingsFor(folders, "linear:radius=1,variant=naive,wg=8x8")), "0 1 0");
        CHECK_CONTAINS(outcomeOf(settingsFor(folders, "linear:radius=2")), "0 0 1");

        BatchSettings adding = settingsFor(folders, "add");
        adding.outputFolder += "2";
        adding.steps[0].values["image"] = NamedImage{"b.png", noise("21x9:rgb8")};
        QCOMPARE(outcomeOf(adding), "1 0 0");
        adding.steps[0].values["image"] = NamedImage{"renamed.png", noise("21x9:rgb8")};
        QCOMPARE(outcomeOf(adding), "0 1 0");
        adding.steps[0].values["image"] =
            NamedImage{"b.png", referenceOf({noise("21x9:rgb8"), stepsFrom("flip-v")})};
        CHECK_CONTAINS(outcomeOf(adding), "other steps");
    }

    void aChangedInputIsRedoneWhateverItsDate() {
        const BatchFolders folders;
        folders.add("a.bmp", "20x8:rgb8");
        folders.add("b.bmp");
        QCOMPARE(outcomeOf(settingsFor(folders)), "2 0 0");
        const auto date = std::filesystem::last_write_time(folders.in / "a.bmp");
        folders.add("a.bmp", "8x20:rgb8");
        std::filesystem::last_write_time(folders.in / "a.bmp", date);
        QCOMPARE(outcomeOf(settingsFor(folders)), "1 1 0");
        QVERIFY(folders.holdsOnlyResults());
    }

    void anotherFoldersResultIsNotReplaced() {
        const BatchFolders monday;
        const BatchFolders tuesday;
        monday.add("a.png");
        monday.add("same.png");
        tuesday.add("a.png", "5x5:rgb8");
        tuesday.add("same.png");
        QCOMPARE(outcomeOf(settingsFor(monday)), "2 0 0");
        BatchSettings second = settingsFor(monday);
        second.inputFolder = tuesday.in;
        CHECK_CONTAINS(outcomeOf(second),
                       "0 1 1 The output “a.png” is in the way: it was made from another file");
        QVERIFY(monday.holdsOnlyResults());
    }

    void anOutputOfUnknownOriginFailsAndStays() {
        const BatchFolders folders;
        folders.addMany(3);
        QCOMPARE(outcomeOf(settingsFor(folders)), "3 0 0");
        std::filesystem::resize_file(folders.out / "0.png", 0);
        std::ofstream(folders.out / "1.png", std::ios::app) << "retouched";
        CHECK_CONTAINS(outcomeOf(settingsFor(folders)),
                       "0 1 2 The output “0.png” is in the way: its origin is unknown");
        std::filesystem::remove_all(folders.out / ".gridlens"); // as an earlier release left the folder
        CHECK_CONTAINS(outcomeOf(settingsFor(folders)), "0 0 3");
        QCOMPARE(std::filesystem::file_size(folders.out / "0.png"), 0U);
    }

    void shardsShareTheirRecords() {
        const BatchFolders folders;
        folders.addMany(12);
        BatchSettings settings = settingsFor(folders);
        for (const std::uint64_t index : {1, 2, 3}) {
            settings.shard = {index, 3};
            QVERIFY(runBatch(settings).succeeded());
        }
        QCOMPARE(outcomeOf(settingsFor(folders)), "0 12 0");
    }

    void aKillBetweenRecordAndOutputMisleadsNobody() {
        const BatchFolders folders;
        folders.add("a.png");
        QCOMPARE(outcomeOf(settingsFor(folders, "copy")), "1 0 0");
        OutputRecords(settingsFor(folders))
            .add({"a.png", "a.png"}, checksumOfFile(fromNativePath(folders.in / "a.png")), "1:1");
        CHECK_CONTAINS(outcomeOf(settingsFor(folders)), "other steps made it (copy)");
        QCOMPARE(outcomeOf(settingsFor(folders, "copy")), "0 1 0");
        std::filesystem::remove(folders.out / "a.png");
        QCOMPARE(outcomeOf(settingsFor(folders)), "1 0 0");
    }
};

GRIDLENS_SUITE(OutputRecordsTest, QCoreApplication)
#include "output_records_test.moc"
